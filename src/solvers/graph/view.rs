//! The graph's panel and words. There is nothing to keep track of, so the case is its own ledger.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::search::neighbours;
use super::{GraphCase, node};
use crate::compare::Rules;
use crate::lang::{Lang, Phrase, Wording, say};
use crate::search::{Entry, FrontierKind, NodeId, Op};
use crate::stepper::{Landmark, Ledger, Legend, Narration, Panel, Row, Scene, Voice};
use crate::theme::Paint;

impl Ledger for GraphCase {
    fn boxed_clone(&self) -> Box<dyn Ledger> {
        Box::new(self.clone())
    }
}

impl Panel for GraphCase {
    fn title(&self) -> Phrase {
        say!("By distance", "거리별 정점")
    }

    fn summary(&self, scene: &Scene, lang: Lang) -> String {
        let (reached, all) = (scene.reached_at(0..=u32::MAX).len(), self.graph.names.len());
        say!(lang, "Vertices reached: {reached} of {all}", "도달한 정점: {all}개 중 {reached}개")
    }

    /// A row for each distance up to the newest, with its vertices in the order of their finding.
    fn rows(&self, scene: &Scene, lang: Lang, (width, height): (usize, usize)) -> Vec<Row> {
        let newest = scene.frontier.iter().next_back().or(scene.current);
        let last = newest.or(scene.end.and_then(|end| end.entry())).map(|it| it.cost);
        let lines = height.min(self.graph.names.len()).clamp(1, 6) as u32;
        let first = last.unwrap_or(0).saturating_sub(lines - 1);
        let mut marks = scene.reached_at(first..=first + lines - 1);
        marks.sort_unstable_by_key(|mark| (mark.entry.cost, mark.step));
        let mut rows = Vec::new();
        for level in marks.chunk_by(|a, b| a.entry.cost == b.entry.cost) {
            let (heading, mut names) = (format!("{:>2} ", level[0].entry.cost), String::new());
            for (shown, mark) in level.iter().enumerate() {
                let (name, left) =
                    (&self.graph.names[mark.entry.node.number()], level.len() - shown);
                let rest = if left > 1 { format!(" +{left}").len() } else { 0 };
                if heading.len() + names.width() + 1 + name.width() + rest > width {
                    names += &format!(" +{left}");
                    break;
                }
                names += &format!(" {name}");
            }
            rows.push(Row::Fixed(vec![(heading, Paint::Accent), (names, Paint::Text)]));
        }
        if rows.is_empty() {
            rows.push(Row::Text(say!(lang, "None is reached yet", "아직 없습니다"), Paint::Faint));
        }
        // The panel keeps its height, so that what is below it holds still.
        rows.resize_with(lines as usize, || Row::Fixed(Vec::new()));
        rows
    }

    fn landmarks(&self, _: &Scene, _: &[NodeId]) -> HashMap<NodeId, Landmark> {
        let goal = self.goal.map(|goal| (node(goal), Landmark::new("◆", Paint::Prize)));
        [(node(self.start), Landmark::new("●", Paint::Start))].into_iter().chain(goal).collect()
    }

    fn legend(&self) -> Legend {
        const ENDS: Legend = &[
            ("◆", Paint::Prize, say!("goal", "도착")),
            ("●", Paint::Start, say!("start", "시작")),
        ];
        &ENDS[usize::from(self.goal.is_none())..]
    }

    fn home(&self, _: &Scene) -> NodeId {
        node(self.start)
    }
}

impl Narration for GraphCase {
    fn opening(&self, lang: Lang) -> String {
        let start = &self.graph.names[self.start as usize];
        match self.goal.map(|goal| &self.graph.names[goal as usize]) {
            Some(goal) => say!(
                lang,
                "How few edges lead from {start} to {goal}? Each vertex gets its distance when it is first reached, and the edge that reached it turns bold.",
                "{start}에서 {goal}까지 최소 몇 개의 간선을 지날까요? 정점에 처음 닿을 때 거리가 정해지고, 그때 지난 간선은 굵게 바뀝니다."
            ),
            None => say!(
                lang,
                "There is no goal, so how far from {start} is the farthest vertex? Each vertex gets its distance when it is first reached.",
                "목표가 없습니다. {start}에서 가장 먼 정점은 얼마나 멀까요? 정점에 처음 닿을 때 거리가 정해집니다."
            ),
        }
    }

    fn tell(&self, scene: &Scene, Voice { lang, .. }: Voice, op: Op) -> Option<String> {
        let entry = op.entry()?;
        let (name, frontier) = (scene.name(lang, entry.node), scene.frontier_name(lang));
        let is_stack = scene.frontier.kind == FrontierKind::Stack;
        let copies = || scene.frontier.iter().filter(|it| it.node == entry.node).count();
        match op {
            Op::Pop(_) if is_stack && scene.mark(entry.node)?.entry != entry => Some(say!(
                lang,
                "{name} has been visited since this entry was pushed, so the entry is dropped.",
                "넣어 둔 사이에 {name}을 이미 방문했으므로 이 항목은 버립니다."
            )),
            Op::Push { .. } if copies() > 1 => Some(say!(
                lang,
                "{name} was in the {frontier} already, but unmarked, so it joins again.",
                "{name}은 이미 {frontier}에 있지만 방문 표시가 없어서 또 들어갑니다."
            )),
            Op::Push { .. } if self.is_goal(entry.node) => Some(scene.goal_waits(lang, entry.node)),
            _ => None,
        }
    }

    fn barrier(&self, target: NodeId) -> Option<Wording> {
        let mut is_reached = vec![false; self.graph.names.len()];
        let mut open = vec![Entry::start(node(self.start))];
        while let Some(here) = open.pop() {
            if !std::mem::replace(&mut is_reached[here.node.number()], true) {
                open.extend(neighbours(&self.graph, here));
            }
        }
        let why =
            say!("No edges lead here from the start.", "시작 정점에서 여기로 오는 길이 없습니다.");
        (!is_reached[target.number()]).then(|| why.into())
    }
}
