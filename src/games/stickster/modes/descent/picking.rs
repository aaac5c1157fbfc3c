//! Between pages, each player picks one of three pens.

use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::games::stickster::modes::chase::Page;
use crate::games::stickster::rules::{Chase, ChaseNews, Input, PenKind, State};

const OFFERED: usize = 3;
/// In a room, a pick is made for anyone who takes this long.
const PICK_TICKS: u32 = 20 * TICKS_PER_SECOND;

pub fn offer_pens(page: &mut Page) {
    page.chase.waited = 1;
    for runner in &mut page.chase.runners {
        let mut pens: Vec<PenKind> = PenKind::ALL.into_iter().filter(|&pen| !runner.has(pen)).collect();
        while runner.offer.len() < OFFERED
            && let Some(pen) = page.hunt.state.random.take(&mut pens)
        {
            // A second pen for the hand would only replace the first, so one such is enough to offer.
            if pen.is_held() {
                pens.retain(|other| !other.is_held());
            }
            runner.offer.push(pen);
        }
    }
}

/// Takes this tick's picks, and says whether everyone has picked.
pub fn gather(page: &mut Page, inputs: &[(Seat, Input)]) -> bool {
    page.chase.waited = page.chase.waited.saturating_add(1);
    let is_late = ticks_left(&page.hunt.state, page.chase) == Some(0);
    for index in 0..page.chase.runners.len() {
        let player = &page.hunt.state.players[index];
        let pick = Input::of(player.seat, inputs).pick.or((is_late || player.is_away()).then_some(0));
        if let Some(&pen) = pick.and_then(|pick| page.chase.runners[index].offer.get(usize::from(pick))) {
            give_pen(page, index, pen);
        }
    }
    let state = &mut page.hunt.state;
    let is_done = page.chase.runners.iter().all(|runner| runner.offer.is_empty());
    if !is_done && state.tuning.ticks_left(state.now) > 1 {
        // The clock runs on for the screens' sake, but a page that has been left cannot run out.
        state.now += 1;
    }
    is_done
}

fn give_pen(page: &mut Page, index: usize, pen: PenKind) {
    let runner = &mut page.chase.runners[index];
    runner.offer.clear();
    runner.pens.retain(|old| !(old.is_held() && pen.is_held()));
    runner.pens.push(pen);
    let seat = runner.seat;
    page.tell(ChaseNews::Picked { seat, pen });
}

pub fn ticks_left(state: &State, chase: &Chase) -> Option<u32> {
    let is_room = state.is_in_a_room();
    is_room.then(|| PICK_TICKS.saturating_sub(chase.waited.saturating_sub(1)))
}
