//! Chooses what to lay out, and remembers it: a layout takes too long to make on every frame.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use ratatui::layout::Size;

use super::layout::{Layout, Placing};
use super::subgraph::{Subgraph, neighbours};
use crate::search::Graph;

/// Beyond these, a drawing of the whole is too tangled to read and too slow to make.
const MOST_VERTICES: usize = 80;
const MOST_LINKS: usize = 140;
/// The screen cells that each vertex and each link needs at the very least.
const LEAST_CELLS: usize = 15;
/// A graph's usual look is the one that it has in the first of these rooms to hold it well.
const USUAL_ROOMS: [Size; 3] = [Size::new(48, 13), Size::new(76, 18), Size::new(116, 32)];
/// A neighbourhood's most vertices, and the screen cells that each should have.
const MOST_AROUND: usize = 16;
const CELLS_EACH: usize = 65;
const MOST_NEAREST: usize = 8;
const REMEMBERED: usize = 12;

/// What must be in view if the whole graph cannot be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Focus {
    pub centre: u32,
    /// Two of its neighbours: the one that it was reached from, and the one being tried.
    pub parent: Option<u32>,
    pub tried: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Request {
    Usual,
    Whole(Size),
    Around(Size, Focus),
}

struct Remembered {
    graph: Arc<Graph>,
    request: Request,
    layout: Option<Rc<Layout>>,
}

thread_local! {
    /// The latest first.
    static CACHE: RefCell<VecDeque<Remembered>> = const { RefCell::new(VecDeque::new()) };
}

/// The room changes with each caption and panel. So that the vertices do not change places with
/// it, they keep their usual order wherever that fits.
pub(super) fn whole(graph: &Arc<Graph>, room: Size) -> Option<Rc<Layout>> {
    let fit = |room: Size, placing| {
        let part = (graph.names.len() <= MOST_VERTICES).then(|| Subgraph::whole(graph))?;
        let (vertices, links) = (part.vertices.len(), part.links.len());
        let has_room = links <= MOST_LINKS
            && (vertices + links) * LEAST_CELLS <= cells(room) + cells(room) / 4;
        has_room.then(|| Layout::fit(graph, part, room, placing))?
    };
    remembered(graph, Request::Whole(room), || {
        let roomy = |room| fit(room, Placing::Outlined);
        let usual = remembered(graph, Request::Usual, || USUAL_ROOMS.into_iter().find_map(roomy));
        usual
            .and_then(|it| fit(room, Placing::As(it.slots.clone())))
            .or_else(|| fit(room, Placing::Free))
    })
}

/// As much as fits around the focus. In a tiny room, that is nothing.
pub(super) fn neighbourhood(graph: &Arc<Graph>, room: Size, focus: Focus) -> Option<Rc<Layout>> {
    remembered(graph, Request::Around(room, focus), || {
        let others = neighbours(graph, focus.centre).filter(|&it| Some(it) != focus.parent);
        let others: Vec<_> = others.collect();
        let tried = others.iter().position(|&it| Some(it) == focus.tried).unwrap_or(0);
        let most = (cells(room) / CELLS_EACH).clamp(3, MOST_AROUND);
        let mut sizes =
            std::iter::successors(Some(most), |size| Some(size * 3 / 4).filter(|&it| it > 0));
        sizes.find_map(|size| {
            // Many neighbours come a page at a time, so the picture holds still while they are tried.
            let parent = focus.parent.filter(|&it| size > 2 && it != focus.centre);
            let each = (size - 1).min(MOST_NEAREST) - usize::from(parent.is_some());
            let first = (tried - tried % each.max(1)).min(others.len().saturating_sub(each));
            let page = others.iter().copied().skip(first).take(each);
            let nearest: Vec<_> = parent.into_iter().chain(page).collect();
            let part = Subgraph::around(graph, focus.centre, &nearest, size);
            Layout::fit(graph, part, room, Placing::Centred)
        })
    })
}

fn remembered(
    graph: &Arc<Graph>,
    request: Request,
    make: impl Fn() -> Option<Layout>,
) -> Option<Rc<Layout>> {
    let is_wanted = |it: &Remembered| Arc::ptr_eq(&it.graph, graph) && it.request == request;
    let known = CACHE.with_borrow_mut(|cache| cache.remove(cache.iter().position(is_wanted)?));
    let layout = known.map_or_else(|| make().map(Rc::new), |it| it.layout);
    CACHE.with_borrow_mut(|cache| {
        cache.push_front(Remembered { graph: graph.clone(), request, layout: layout.clone() });
        cache.truncate(REMEMBERED);
    });
    layout
}

fn cells(room: Size) -> usize {
    usize::from(room.width) * usize::from(room.height)
}
