//! The pieces of an undirected graph, by [`components`].

mod inputs;
mod mistakes;
mod replay;

use crate::built_in::BuiltIn;
use crate::kit::Edit;
use crate::problem::Case;
use crate::reader::{Count, Reader, swapped};
use crate::replay::Scene;
use crate::{Lang, Statement, Text};
use gridreach::internal::push;
use gridreach::{ComponentsOptions, Control, Graph, components};
use gridreach_text::Result;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "components",
    id: "boj-11724",
    korean_title: "연결 요소의 개수",
    statement: Statement {
        title: Text("How many pieces has this graph?", "그래프는 몇 조각일까?"),
        task: Text(
            "Two vertices of an undirected graph are in one component when edges lead from one to \
         the other. Count the components; a vertex without edges is one too.",
            "방향 없는 그래프에서 간선을 따라 오갈 수 있는 정점들은 한 연결 요소입니다. 연결 요소의 \
         수를 구하세요. 간선이 없는 정점도 하나의 연결 요소입니다.",
        ),
        input: Text(
            "N vertices (1 to 1000) and M edges (0 to N(N-1)/2). Then M lines u v, two different \
         vertices from 1 to N. No edge is given twice, in either direction.",
            "첫 줄은 정점 수 N(1~1000)과 간선 수 M(0~N(N-1)/2)입니다. 이어지는 M줄은 \
         서로 다른 두 정점 u v입니다(1~N). 같은 간선은 방향을 바꿔서도 다시 나오지 않습니다.",
        ),
        output: Text("The number of components.", "연결 요소의 수."),
        idea: replay::IDEA,
    },
    seconds: 3,
    megabytes: 512,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

const MAX_VERTICES: usize = 1000;

struct Network {
    vertices: usize,
    /// Vertices count from 0.
    edges: Vec<[u32; 2]>,
}

fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let pairs = |vertices: usize| vertices * (vertices - 1) / 2;
    let [vertices, count] = reader.counts([
        Count("N (vertices)", 1..=MAX_VERTICES),
        Count("M (edges)", 0..=pairs(MAX_VERTICES)),
    ])?;
    if reader.is_strict() && count > pairs(vertices) {
        let most = pairs(vertices);
        return Err(
            reader.error(format!("M (edges) is {count}, but N = {vertices} allows at most {most}"))
        );
    }
    let body = reader.ahead();
    match read_edges(reader, vertices, count) {
        Ok(edges) => Ok(Box::new(Network { vertices, edges })),
        Err(error) if vertices != count && body.lines_left() == vertices => Err(swapped(error)),
        Err(error) => Err(error),
    }
}

fn read_edges(reader: &mut Reader, vertices: usize, count: usize) -> Result<Vec<[u32; 2]>> {
    let mut is_given = vec![false; if reader.is_strict() { vertices * vertices } else { 0 }];
    let mut edges = Vec::new();
    for number in 1..=count {
        let ends @ [u, v] = reader.numbers(&|| format!("edge {number} of {count}"))?;
        if let Some(end) = ends.iter().find(|end| !(1..=vertices as i64).contains(end)) {
            return Err(reader.error(format!("vertex {end} is not among 1 to {vertices}")));
        }
        if reader.is_strict() {
            if u == v {
                return Err(reader.error(format!("the edge {u} {v} joins a vertex to itself")));
            }
            let pair = (u.min(v) - 1) as usize * vertices + (u.max(v) - 1) as usize;
            if std::mem::replace(&mut is_given[pair], true) {
                return Err(reader.error(format!("the edge {u} {v} is repeated")));
            }
        }
        push(&mut edges, ends.map(|end| end as u32 - 1))?;
    }
    reader.expect_end()?;
    Ok(edges)
}

/// A search from each vertex that no earlier one found. It lists `(vertex, found from)`.
fn searches(neighbours: &[Vec<usize>]) -> Vec<Vec<(usize, usize)>> {
    let mut is_found = vec![false; neighbours.len()];
    let search = |start: usize| {
        if std::mem::replace(&mut is_found[start], true) {
            return None;
        }
        let (mut found, mut taken) = (vec![(start, start)], 0);
        while let Some(&(vertex, _)) = found.get(taken) {
            let is_new = |next: &&usize| !std::mem::replace(&mut is_found[**next], true);
            found.extend(neighbours[vertex].iter().filter(is_new).map(|&next| (next, vertex)));
            taken += 1;
        }
        Some(found)
    };
    (0..neighbours.len()).filter_map(search).collect()
}

impl Network {
    /// Each vertex's neighbours, along the edges as written and against them.
    fn neighbours(&self, along: bool, against: bool) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.vertices];
        for [u, v] in self.edges.iter().map(|edge| edge.map(|end| end as usize)) {
            neighbours[u].extend(along.then_some(v));
            neighbours[v].extend(against.then_some(u));
        }
        neighbours
    }
}

impl Case for Network {
    fn solve(&self, control: &Control) -> Result<String> {
        let graph = Graph::new(self.edges.as_flattened())?.with_vertices(self.vertices);
        Ok(format!("{}\n", components(&graph, &ComponentsOptions::new(), control)?.count()))
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, _: &Control) -> Result<Vec<Scene>> {
        Ok(vec![replay::scene(self, lang)?])
    }
}
