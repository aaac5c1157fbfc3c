//! The story and the help.

use crate::engine::description::Topic;

pub const STORY: [&str; 3] = [
    "Your whole people live on one turning ring, and it is leaving home.",
    "Three kinds of star will keep it alive. Between them drift machines whose makers are long dead.",
    "A second is a year. See everything, end the war, or simply endure.",
];

pub const HELP: [Topic; 8] = [
    Topic {
        title: "Flying",
        text: "Thrust with {up} {left} {down} {right}, or hold the pointer on the side you want to go. Coasting is free, so tap and \
               wait. The line is your next 40 years: white passes by, green stays in a ring, red crashes. A star \
               pulls within 5 squares, its well.",
    },
    Topic {
        title: "Orbiting",
        text: "Aim the closest mark 1 to 2 from a star, and brake there until the path is green. Or enter the well \
               slower than 2 and use the assist. To leave, burn the way you are already going.",
    },
    Topic {
        title: "Stars",
        text: "Inside the dashed ring you harvest, faster when closer. Blue giants give energy (ENR), yellow suns \
               heal the biosphere (BIO), red dwarfs build up to 32 sentries (SWR). Space wraps round.",
    },
    Topic {
        title: "Swarms",
        text: "Yellow drones are unknown, or hostile and unaware. Purple are neutral, until you kill three. Orange \
               hunt you for ever. Red are attacking: each that arrives halves BIO and stops its healing for 5 \
               years. Swarms grow and split at red dwarfs.",
    },
    Topic {
        title: "Sentries",
        text: "While you hold alert, one a year flies at the nearest swarm within 8, even a neutral one. Each \
               trades its life for one drone.",
    },
    Topic {
        title: "The map",
        text: "Green crosses are stars not yet visited. Blips are swarms: yellow unknown, purple neutral, red \
               hostile. An arrow on the edge points to the nearest known star of a colour that is off the map.",
    },
    Topic {
        title: "Score and defeat",
        text: "A new star scores 10, a hostile drone 1 and a whole hostile swarm 10 more; neutrals cost the same. \
               You lose by crashing, or when BIO or ENR runs out. That cancels any victory you flew on from.",
    },
    Topic {
        title: "Victories",
        text: "×2: Warrior (no hostile swarm left), Exterminator (no swarm left), Explorer (every star), Conqueror \
               (Warrior and Explorer). ×4: Diplomat (Warrior, with every neutral swarm met and none lost), \
               Pacifist (Explorer without a kill), Survivor (2,000 years). ×8: Philosopher (Conqueror, Diplomat \
               and Survivor).",
    },
];
