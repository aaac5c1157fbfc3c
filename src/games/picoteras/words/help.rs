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

pub const TRIAL: [Topic; 5] = [
    Topic {
        title: "Gates",
        text: "Fly through the gates in order. Thrust with {up} {left} {down} {right}, and coast. A gate turns green \
               when your path will pass it. A gate round a star is a skim. A dashed one must be entered slowly, or \
               for a planet at nearly the planet’s own speed. The orbit assist and the sentries are not aboard.",
    },
    Topic {
        title: "Medals",
        text: "Each medal asks for a time and an amount of energy, both at once. SECS and TANK count down what is \
               left for gold, then for silver, then for bronze. Gold is 15% more than par, which is a flight that \
               has really been flown. The list has a flag for matching its time, and a bolt for matching its energy. {hint} shows that flight, and marks the result as assisted.",
    },
    Topic {
        title: "Trying again",
        text: "{retry} starts again at once, as often as you like. Once you have finished, you race the ghost of \
               your best flight. Hold {slow} to slow time, which costs nothing. {chart} stops the clock and \
               shows the whole course.",
    },
    Topic {
        title: "Using gravity",
        text: "A star turns you for free, and the more sharply the nearer and slower you pass. A moving planet \
               adds to your speed if you pass behind it. Its outline shows where it will be.",
    },
    Topic {
        title: "Dangers",
        text: "Stars, planets, black holes, a pulsar’s beams and the swarm all end a try. Your path turns red \
               before all but the swarm. Dust only slows you.",
    },
];

pub const ODYSSEY: [Topic; 7] = [
    Topic {
        title: "The way",
        text: "The Shroud comes from the lower left, and puts out the stars. In each of three regions, settle at \
               six or seven stars to get your bearings, and then at the strait in the upper right before it goes \
               dark. More stars mean more points, if you have the time. {chart} stops time and shows the chart.",
    },
    Topic {
        title: "Flying",
        text: "Thrust with {up} {left} {down} {right} in short taps, until your path runs through a star’s dashed \
               ring. Near the star, press {assist} to settle. To leave, wait until you are moving the way you want \
               to go, and thrust that way. Striking a star costs 35 life, and any other crash costs all of it.",
    },
    Topic {
        title: "Stars",
        text: "Each star has a little to give: energy (ENR) if blue, life (BIO) if yellow, sentries (SWR) if red. \
               Its sign says what else is there. Wrecks mostly hold modules, ruins lore, worlds colonies, and \
               signals kinship. You lose if life or energy runs out.",
    },
    Topic {
        title: "Choices",
        text: "Every cost is shown, and nothing is left to chance. A choice that “will be remembered” returns \
               generations later. The ring carries one drive, one guard and one hold module. {chronicle} opens \
               the chronicle, which lists yours.",
    },
    Topic {
        title: "Swarms",
        text: "Hounds are fast, but burn inside any star’s ring, so lead them through one. Watchers hunt by sight, \
               so hide behind a star or in dust. Singers talk to whoever coasts along with them, and attack whoever barges through. Hunters send \
               attackers that take 12 life each. While you hold {alert}, a sentry a year goes to stop one.",
    },
    Topic {
        title: "Endings",
        text: "At the Loom, enough lore, kinship, colonies, sentries or energy each opens a different ending. \
               The first three score most, and take most of a voyage to gather. The chronicle shows how near you are.",
    },
    Topic {
        title: "Score",
        text: "A new star scores 10, and its find 30. Each lore, colony and kinship scores 25, and a swarm outwitted 30. \
               Each strait scores 100, and a point for every year to spare and every unit of energy in hand.",
    },
];
