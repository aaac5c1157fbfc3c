//! The story and the help.

use crate::engine::description::Topic;

pub const STORY: [&str; 3] = [
    "Your whole people live on one turning ring, and it is leaving home.",
    "Three kinds of star will keep it alive. Between them drift machines whose makers are long dead.",
    "Each second is a year. Visit every star, defeat the machines, or simply survive.",
];

pub const HELP: [Topic; 8] = [
    Topic {
        title: "Flying",
        text: "Thrust with {up} {left} {down} {right}, or hold the pointer on the side you want to go. \
               Coasting is free, so tap and wait. The line shows your path for the next 40 years. It is \
               white if you will fly past, green if you will stay in a star’s ring, and red if you will \
               crash. A star pulls on you within 5 squares.",
    },
    Topic {
        title: "Orbiting",
        text: "Aim so that the “closest” mark is 1 to 2 squares from a star, and thrust backward there \
               until the path is green. Or come within 5 squares at a speed under 2, and use the assist. To \
               leave, thrust the way you are already going.",
    },
    Topic {
        title: "Stars",
        text: "A star refills you inside its dashed ring, and faster when you are closer. Blue giants give \
               energy (ENR), yellow suns heal the life on board (BIO), and red dwarfs build up to 32 \
               sentries (SWR). Space wraps round at its edges.",
    },
    Topic {
        title: "Swarms",
        text: "A swarm is a flock of drones. Yellow ones are unknown, or hostile but unaware of you. Purple \
               ones are neutral, until you kill three. Orange ones hunt you for ever. Red ones are \
               attacking: each that hits you halves BIO and stops its healing for 5 years. Swarms grow and \
               split at red dwarfs.",
    },
    Topic {
        title: "Sentries",
        text: "Sentries defend you. While you hold {alert}, one flies each year at the nearest swarm within \
               8 squares, even a neutral one. It destroys one drone, and is destroyed too.",
    },
    Topic {
        title: "The instruments and the map",
        text: "SPD is your speed, DST your distance from the star, YRS the year, XPL the share of stars \
               visited and SCR your score. On the map, green crosses are stars not yet visited, and dots \
               are swarms: yellow unknown, purple neutral, red hostile. An arrow on the edge points to the \
               nearest known star of a colour that is off the map.",
    },
    Topic {
        title: "Score and defeat",
        text: "A new star scores 10, a hostile drone 1 and a whole hostile swarm 10 more; killing neutral \
               ones takes the same points away. You lose by crashing, or when BIO or ENR runs out. A defeat \
               cancels any victory that you had earned.",
    },
    Topic {
        title: "Victories",
        text: "A victory multiplies your score. ×2: Warrior (no hostile swarm left), Exterminator (no swarm \
               left), Explorer (every star), Conqueror (Warrior and Explorer). ×4: Diplomat (Warrior, with \
               every neutral swarm met and none lost), Pacifist (Explorer without a kill), Survivor (2,000 \
               years). ×8: Philosopher (Conqueror, Diplomat and Survivor).",
    },
];
