//! A union-find as learners write it. Where they read its parents as roots, the details decide the answer.

use crate::mistake::pairs;

/// Which of two roots stays one.
#[derive(Clone, Copy)]
enum Link {
    Lower,
    Higher,
    /// That of the edge's first or second end.
    End(usize),
    /// That of the larger or the taller tree; on a tie, that of this end.
    Larger(usize),
    Taller(usize),
}

/// What a search for a root does to the path.
#[derive(Clone, Copy)]
enum Shortening {
    None,
    Full,
    Halving,
}

#[derive(Clone, Copy)]
pub(crate) struct Forest(Link, Shortening);

impl Forest {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Link::*;
        let links = [Lower, Higher, End(0), End(1), Larger(0), Larger(1), Taller(0), Taller(1)];
        let shortenings = [Shortening::None, Shortening::Full, Shortening::Halving];
        pairs(links, shortenings).into_iter().map(|(link, shortening)| Self(link, shortening))
    }

    /// The array after the last edge.
    pub fn parents(self, vertices: usize, edges: &[[usize; 2]]) -> Vec<usize> {
        let Self(link, shortening) = self;
        let mut parents: Vec<_> = (0..vertices).collect();
        let mut weights = vec![1; vertices];
        for edge in edges {
            let roots @ [a, b] = edge.map(|end| root(&mut parents, end, shortening));
            let staying = match link {
                _ if a == b => continue,
                Link::Lower => usize::from(b < a),
                Link::Higher => usize::from(b > a),
                Link::Larger(_) | Link::Taller(_) if weights[a] != weights[b] => {
                    usize::from(weights[b] > weights[a])
                }
                Link::End(end) | Link::Larger(end) | Link::Taller(end) => end,
            };
            let (root, child) = (roots[staying], roots[1 - staying]);
            parents[child] = root;
            weights[root] += match link {
                Link::Taller(_) => usize::from(weights[a] == weights[b]),
                _ => weights[child],
            };
        }
        parents
    }
}

fn root(parents: &mut [usize], mut vertex: usize, shortening: Shortening) -> usize {
    let mut path = Vec::new();
    while parents[vertex] != vertex {
        match shortening {
            Shortening::None => {}
            Shortening::Full => path.push(vertex),
            Shortening::Halving => parents[vertex] = parents[parents[vertex]],
        }
        vertex = parents[vertex];
    }
    path.into_iter().for_each(|passed| parents[passed] = vertex);
    vertex
}
