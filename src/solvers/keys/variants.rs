//! The thief's variants and samples, with what there is to say of each.

use super::Building;
use super::mistakes::*;
use super::search::{Strategy, Thief};
use crate::lang::say;
use crate::solvers::problem::sample;
use crate::solvers::variant::mistake;
use crate::solvers::{Sample, Solver, Variant};

/// The two strategies differ in two lines.
const fn code(locked: &'static str, key: &'static str) -> [&'static str; 9] {
    [
        "keys = held; push (0,0)",
        "while queue:",
        " for next around pop():",
        "  if wall or seen: skip",
        locked,
        "  mark next; push next",
        "  if new $: count += 1",
        key,
        "return count",
    ]
}

const CODE: [&str; 9] = code("  if locked door: skip", "  if new key: wipe marks");

#[rustfmt::skip]
pub(super) const VARIANTS: &[Variant] = &[
    Variant::correct("restart", |it| Solver::of(it, Thief::new(it, Strategy::Restart)), &CODE,
        say!("Wipes the marks at each new key, so the search comes back to every door.",
            "새 열쇠를 얻을 때마다 방문 배열을 지워, 모든 문을 다시 찾아갑니다.")),
    Variant::correct("waiting", |it| Solver::of(it, Thief::new(it, Strategy::Waiting)),
        &code("  if locked: wait[k].add", "  if key k: push wait[k]"),
        say!("One pass: a locked door waits on a list until its key turns up.",
            "한 번만 탐색합니다. 잠긴 문은 열쇠가 나올 때까지 대기 목록에 둡니다.")),
    mistake!("keys" "no-door-retry", Wrong, |it| NoDoorRetry.solver(it),
        CODE[4] = "  if ever locked: skip",
        say!("Never goes back to a door that it met before its key.",
            "열쇠보다 먼저 만난 문은 다시 열어 보지 않습니다."),
        say!("In a plain search, a cell that was tried once needs no second look.",
            "보통의 탐색에서는 한 번 확인한 칸을 다시 볼 필요가 없습니다."),
        say!("A key changes the map: a door that was a wall a moment ago is now a way.",
            "열쇠를 얻으면 지도가 바뀝니다. 방금까지 벽이던 문이 길이 됩니다."),
        say!("At each new key, wipe the marks, or queue the doors that wait for it.",
            "새 열쇠를 얻으면 방문 배열을 지우거나, 기다리던 문들을 큐에 넣으세요.")),
    mistake!("keys" "floor-entrances", Wrong, |it| FloorEntrances.solver(it),
        CODE[0] = "enter at border '.' only",
        say!("Enters the building only through border cells that are floor.",
            "가장자리의 빈 칸('.')으로만 빌딩에 들어갑니다."),
        say!("A gap in the wall is what an entrance looks like.",
            "입구라고 하면 벽에 난 빈틈이 떠오릅니다."),
        say!("A key, a document or a door that opens can lie on the border too.",
            "가장자리에는 열쇠, 문서, 열 수 있는 문도 놓일 수 있습니다."),
        say!("Put a ring of floor around the building, and start on the ring.",
            "빌딩 둘레에 빈 칸을 한 겹 두르고 거기서 시작하세요.")),
    mistake!("keys" "border-door-once", Wrong, |it| BorderDoorOnce(it.get::<Building>().key_ring()).solver(it),
        CODE[0] = "test border doors once",
        say!("Tests doors on the border only against the keys held at the start.",
            "가장자리의 문은 처음 가진 열쇠로만 열어 봅니다."),
        say!("Listing the entrances feels like set-up, which is done once.",
            "입구 찾기는 처음에 한 번만 하면 되는 준비 작업처럼 보입니다."),
        say!("The thief may walk out with a new key and come in by another door.",
            "새 열쇠를 들고 밖으로 나가 다른 문으로 들어올 수 있습니다."),
        say!("Treat a border door like any other: with a ring, it is one.",
            "가장자리의 문도 다른 문과 똑같이 다루세요. 바깥을 한 겹 두르면 됩니다.")),
    mistake!("keys" "door-teleport", Wrong, |it| DoorTeleport { also_for_held_keys: false }.solver(it),
        CODE[7] = "  if key: push ALL doors",
        say!("Queues every door of a new key, whether it has reached that door or not.",
            "새 열쇠를 얻으면, 가 본 적 없는 문까지 그 열쇠의 문을 모두 큐에 넣습니다."),
        say!("Those doors are open now, and a list made while reading is handy.",
            "이제 열리는 문이고, 입력을 읽을 때 목록을 만들어 두면 편합니다."),
        say!("A door behind walls can be unlocked and still be out of reach.",
            "열쇠가 있어도 벽에 둘러싸인 문에는 갈 수 없습니다."),
        say!("Put a door on the list only when the search runs into it.",
            "탐색하다 실제로 만난 문만 목록에 넣으세요.")),
    mistake!("keys" "counted-twice", Wrong, |it| CountedTwice.solver(it),
        CODE[6] = "  if $: count += 1",
        say!("Counts a document again after a restart.",
            "방문 배열을 지운 뒤에 같은 문서를 또 셉니다."),
        say!("The visited array seems to promise one visit per cell.",
            "방문 배열이 있으니 칸마다 한 번만 방문할 것 같습니다."),
        say!("A restart wipes that array, and the document is still on the map.",
            "방문 배열은 지워지는데 문서는 지도에 그대로 남아 있습니다."),
        say!("Turn a document into floor when you count it.",
            "문서를 셀 때 그 칸을 빈 칸으로 바꾸세요.")),
    mistake!("keys" "document-stops", Wrong, |it| DocumentStops.solver(it),
        CODE[5] = "  if not $: push next",
        say!("Counts a document, but does not push its cell.",
            "문서를 세기만 하고 그 칸을 큐에 넣지 않습니다."),
        say!("A document is what the search is after, so it feels like an end.",
            "문서가 찾던 목표라서 거기가 끝처럼 느껴집니다."),
        say!("The way to other documents and keys may lead through it.",
            "다른 문서나 열쇠로 가는 길이 그 칸을 지날 수 있습니다."),
        say!("Count it, then push it like floor.", "문서를 센 다음 빈 칸처럼 큐에 넣으세요.")),
    mistake!("keys" "keys-carry-over", Wrong, keys_carry_over,
        CODE[0] = "keys += held; push (0,0)",
        say!("Keeps its keys from one building to the next.",
            "앞 빌딩에서 가진 열쇠를 다음 빌딩까지 들고 갑니다."),
        say!("Any test with a single building passes.", "빌딩이 하나뿐인 테스트는 모두 통과합니다."),
        say!("Each building is a case of its own, and an old key opens a door that should stay shut.",
            "빌딩마다 별개의 테스트 케이스인데, 남은 열쇠가 잠겨 있어야 할 문을 엽니다."),
        say!("Clear the keys, and all other state, for each building.",
            "빌딩마다 열쇠를 비롯한 모든 상태를 초기화하세요.")),
    mistake!("keys" "restart-on-held-key", Slow, |it| RestartOnHeldKey.solver(it),
        CODE[7] = "  if any key: wipe marks",
        say!("Restarts at every key that it picks up, even one that it holds already.",
            "이미 가진 열쇠를 주웠을 때도 방문 배열을 지웁니다."),
        say!("A restart never loses anything, so the answer is right.",
            "다시 탐색해도 놓치는 것은 없으므로 답은 맞습니다."),
        say!("There are 26 letters, but there can be thousands of keys, each costing a new search.",
            "열쇠는 26종류뿐이지만 개수는 수천 개일 수 있고, 그때마다 다시 탐색하게 됩니다."),
        say!("Restart only for a key that is new.", "처음 얻는 열쇠일 때만 방문 배열을 지우세요.")),
];

#[rustfmt::skip]
pub(super) const SAMPLES: &[Sample] = &[
    sample!("keys-first-door",
        say!("The door comes before its key, so the search has to come back.",
            "열쇠보다 문을 먼저 만나니, 탐색이 되돌아와야 합니다.")),
    sample!("keys-far-side",
        say!("The key lies on the building's far side. The way there is around the outside.",
            "열쇠가 빌딩 반대편에 있습니다. 바깥으로 돌아가야 합니다.")),
    sample!("keys-chain",
        say!("Each door hides the key to the next one.", "문을 열 때마다 다음 문의 열쇠가 나옵니다.")),
    sample!("keys-two-buildings",
        say!("The same building twice: once with its key in hand, once with it locked inside.",
            "같은 빌딩이 두 번 나옵니다. 한 번은 열쇠를 들고, 한 번은 열쇠가 안에 갇힌 채로.")),
];
