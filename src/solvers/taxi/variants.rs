//! The taxi's variants and samples, with what there is to say of each.

use super::mistakes::*;
use super::rules::ByTheBook;
use super::search::Strategy::{EarlyStop, Flood};
use super::search::shift;
use crate::lang::say;
use crate::solvers::problem::sample;
use crate::solvers::variant::mistake;
use crate::solvers::{Sample, Variant};

/// The two strategies differ in their searches.
const fn code(seek: &'static str, route: &'static str) -> [&'static str; 10] {
    [
        "keep a list of people",
        "repeat M times:",
        seek,
        " p = min(dist, row, col)",
        " if none reached: fail",
        " fuel -= dist; <0: fail",
        route,
        " fuel -= ride; <0: fail",
        " fuel += 2 * ride",
        "return fuel",
    ]
}

const CODE: [&str; 10] = code(" dist = bfs(whole map)", " ride = bfs(whole map)");

#[rustfmt::skip]
pub(super) const VARIANTS: &[Variant] = &[
    Variant::correct("flood", |it| shift(it, Flood, ByTheBook), &CODE,
        say!("Searches the whole map twice per passenger: to choose, then to ride.",
            "승객마다 지도 전체를 두 번 탐색합니다. 고를 때 한 번, 데려다줄 때 한 번.")),
    Variant::correct("early-stop", |it| shift(it, EarlyStop, ByTheBook),
        &code(" dist = bfs(to nearest)", " ride = bfs(to goal)"),
        say!("Ends each search with the first distance level that holds a target.",
            "목표가 처음 나온 거리까지만 보고 탐색을 끝냅니다.")),
    mistake!("taxi" "one-grid", Wrong, |it| shift(it, Flood, OneGrid),
        CODE[0] = "write people on one grid",
        say!("Writes every start and destination into one grid.",
            "출발지와 목적지를 모두 격자 하나에 적습니다."),
        say!("No two passengers start on one cell, so one number per cell seems enough.",
            "출발지는 서로 겹치지 않으니 칸마다 숫자 하나면 될 것 같습니다."),
        say!("A destination may be another's destination or start. It is overwritten, and that passenger is never served.",
            "목적지는 다른 목적지나 출발지와 겹칠 수 있습니다. 덮어쓰인 승객은 끝내 데려다주지 못합니다."),
        say!("Keep the destinations in a list, by passenger.",
            "목적지는 승객별 목록에 따로 저장하세요.")),
    mistake!("taxi" "unreachable-unchecked", Wrong, |it| shift(it, Flood, Unchecked(0)),
        CODE[4] = " # unreached counts as 0",
        say!("Uses the value for \"not reached\" as if it were a distance.",
            "'도달하지 못함'을 뜻하는 값을 거리처럼 씁니다."),
        say!("On most maps, every road connects to every other.",
            "대부분의 지도에서는 모든 길이 이어져 있습니다."),
        say!("Walls can seal off a passenger or a destination, and the taxi then gets there for free.",
            "승객이나 목적지가 벽에 막혀 있으면, 택시가 연료도 안 쓰고 그리로 순간 이동합니다."),
        say!("After each search, test that the target was reached. If not, print -1.",
            "탐색할 때마다 목표에 도달했는지 확인하고, 못 했으면 -1을 출력하세요.")),
    mistake!("taxi" "no-zero-distance", Wrong, |it| shift(it, Flood, NoZeroDistance),
        CODE[3] = " p = min(dist>0, row,col)",
        say!("Misses a passenger who stands on the taxi's own cell.",
            "택시와 같은 칸에 서 있는 승객을 놓칩니다."),
        say!("Testing each neighbour as it is pushed covers every other cell.",
            "이웃 칸을 넣을 때마다 검사하면 나머지 칸은 모두 확인됩니다."),
        say!("That passenger is at distance 0, and so is the nearest of all.",
            "그 승객은 거리가 0이므로 누구보다도 가깝습니다."),
        say!("Look for a passenger on pop, so that the first cell is tested too.",
            "꺼낼 때 승객을 확인해서 시작 칸도 검사되게 하세요.")),
    mistake!("taxi" "tie-by-queue", Wrong, |it| shift(it, Flood, TieByQueue),
        CODE[3] = " p = first one met",
        say!("Takes the first passenger that the search meets, trying up, left, right, down.",
            "위, 왼쪽, 오른쪽, 아래 순서로 탐색하다 처음 만난 승객을 태웁니다."),
        say!("One step from the taxi, that order is exactly the tie rule.",
            "택시 바로 옆 칸에서는 그 순서가 우선순위와 정확히 같습니다."),
        say!("Farther out, the queue's order is no longer by row, then column.",
            "더 멀어지면 큐의 순서는 행, 열 순서와 달라집니다."),
        say!("Collect all the passengers at the nearest distance, then compare rows and columns.",
            "최단 거리의 승객을 모두 모은 다음 행과 열을 비교하세요.")),
    mistake!("taxi" "tie-by-input", Wrong, |it| shift(it, Flood, TieByInput),
        CODE[3] = " p = min(dist, number)",
        say!("Breaks a tie by the order of the input.",
            "거리가 같으면 입력에서 먼저 나온 승객을 고릅니다."),
        say!("A loop that keeps the first minimum does pick a nearest passenger.",
            "처음 나온 최솟값을 고르는 반복문도 가장 가까운 승객을 고르기는 합니다."),
        say!("The rule is the smaller row, then the smaller column, and the input is not sorted.",
            "규칙은 행이 작은 쪽, 그다음 열이 작은 쪽인데 입력은 정렬되어 있지 않습니다."),
        say!("Compare (distance, row, column).", "(거리, 행, 열) 순서로 비교하세요.")),
    mistake!("taxi" "zero-fuel-fails", Wrong, |it| shift(it, Flood, ZeroFuelFails),
        CODE[7] = " fuel -= ride; <=0: fail",
        say!("Fails when it arrives with exactly 0 fuel.",
            "연료가 딱 0이 되면서 도착하면 실패로 처리합니다."),
        say!("An empty tank sounds like the end of the shift.",
            "연료가 바닥나면 영업이 끝난 것처럼 보입니다."),
        say!("Reaching the destination with 0 counts as arriving, and the refund follows.",
            "목적지에서 0이 되는 것은 실패가 아니고, 곧바로 충전을 받습니다."),
        say!("Fail only when the fuel would go below 0.",
            "연료가 0보다 작아질 때만 실패로 처리하세요.")),
    mistake!("taxi" "refuel-first", Wrong, |it| shift(it, Flood, RefuelFirst),
        CODE[7] = " fuel -= ride  # no test",
        say!("Adds the refund before it checks the ride.",
            "운행할 연료가 되는지 확인하기 전에 충전부터 합니다."),
        say!("Minus the ride, plus twice the ride, is just plus the ride.",
            "거리만큼 빼고 두 배를 더하면 결국 거리만큼 더하는 셈입니다."),
        say!("The tank can run dry on the way, before any refund is paid.",
            "충전을 받기 전에, 가는 도중 연료가 바닥날 수 있습니다."),
        say!("Subtract, test, and only then add the refund.", "빼고, 검사하고, 그다음에 충전하세요.")),
    mistake!("taxi" "manhattan", Wrong, |it| shift(it, Flood, Manhattan),
        CODE[3] = " p = min(|dr|+|dc|, ...)",
        say!("Chooses by straight-line steps, as if there were no walls.",
            "벽이 없는 것처럼 맨해튼 거리로 승객을 고릅니다."),
        say!("On an open map, that is the distance by road.",
            "벽이 없는 지도에서는 그것이 실제 거리와 같습니다."),
        say!("A passenger just behind a wall can be a long drive away.",
            "벽 바로 너머의 승객은 한참 돌아가야 할 수 있습니다."),
        say!("Choose by the distances that the search gives.",
            "탐색으로 구한 거리로 승객을 고르세요.")),
];

#[rustfmt::skip]
pub(super) const SAMPLES: &[Sample] = &[
    sample!("taxi-first-ride",
        say!("One passenger, two searches: one to fetch, one to deliver.",
            "승객 한 명에 탐색 두 번. 태우러 갈 때 한 번, 데려다줄 때 한 번.")),
    sample!("taxi-tie",
        say!("Three passengers are equally near. The row decides, then the column.",
            "승객 세 명의 거리가 같습니다. 행을 먼저, 그다음 열을 봅니다.")),
    sample!("taxi-empty-tank",
        say!("Arriving with exactly 0 fuel is still arriving.",
            "연료가 딱 0이 되면서 도착해도 성공입니다.")),
    sample!("taxi-runs-dry",
        say!("The second ride is too long, and the tank runs dry on the way.",
            "두 번째 운행이 너무 길어서 도중에 연료가 바닥납니다.")),
];
