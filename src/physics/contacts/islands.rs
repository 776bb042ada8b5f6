//! An island is a group of dynamic bodies that touch. It sleeps and wakes as one.

use super::pair::Pair;
use crate::body::Body;

/// One of the broad phase's owners, in a union-find forest.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    dynamic: bool,
    /// Its own sleep timer is running or, for a root, that of anything in or pushing its island.
    restless: bool,
    parent: usize,
    size: usize,
    /// How far behind its parent it stands in the island's line of bodies.
    offset: usize,
    /// A bit for each round in which it has a pair already.
    rounds: u64,
    neighbours: u32,
}

#[derive(Debug, Default)]
pub(super) struct Islands {
    nodes: Vec<Node>,
    /// Pairs, each behind the key that it is being sorted by.
    order: Vec<(u64, usize)>,
}

impl Islands {
    /// Tells each body whether its island is awake, and puts the awake pairs in order.
    pub fn update(&mut self, pairs: &[Pair], owners: &[Option<usize>], bodies: &mut [Body]) {
        self.nodes.clear();
        self.nodes
            .extend(owners.iter().enumerate().map(|(parent, owner)| {
                let body = owner.map(|index| &bodies[index]);
                Node {
                    dynamic: body.is_some_and(Body::is_dynamic),
                    restless: body.is_some_and(|body| body.sleep.timer > 0.0),
                    parent,
                    size: 1,
                    ..Node::default()
                }
            }));
        self.order.clear();
        for (index, pair) in pairs
            .iter()
            .enumerate()
            .filter(|(_, pair)| !pair.is_trigger)
        {
            pair.owners
                .iter()
                .for_each(|&owner| self.nodes[owner].neighbours += 1);
            self.order
                .extend(pair.touching_since.map(|since| (since, index)));
        }
        self.order.sort_unstable();
        for place in 0..self.order.len() {
            self.join(pairs[self.order[place].1].owners);
        }

        for (node, owner) in owners.iter().enumerate() {
            if let Some(index) = *owner {
                let awake = self.nodes[self.locate(node).0].restless;
                bodies[index].join_island(awake, self.nodes[node].neighbours);
            }
        }
        self.sort_for_solving(pairs);
    }

    /// The awake pairs that touch.
    pub fn solving_order(&self) -> impl Iterator<Item = usize> {
        self.order.iter().map(|&(_, pair)| pair)
    }

    /// The root of a node's island, and the node's place in that island's line.
    fn locate(&self, mut node: usize) -> (usize, usize) {
        let mut place = 0;
        while self.nodes[node].parent != node {
            place += self.nodes[node].offset;
            node = self.nodes[node].parent;
        }
        (node, place)
    }

    /// The smaller island lines up behind the larger. Static and kinematic bodies join none.
    fn join(&mut self, [a, b]: [usize; 2]) {
        let (early, late) = (self.locate(a.min(b)).0, self.locate(a.max(b)).0);
        let restless = self.nodes[early].restless || self.nodes[late].restless;
        for root in [early, late] {
            self.nodes[root].restless |= restless && self.nodes[root].dynamic;
        }
        if early != late && self.nodes[a].dynamic && self.nodes[b].dynamic {
            let late_leads = self.nodes[late].size > self.nodes[early].size;
            let (front, back) = if late_leads {
                (late, early)
            } else {
                (early, late)
            };
            self.nodes[back].parent = front;
            self.nodes[back].offset = self.nodes[front].size;
            self.nodes[front].size += self.nodes[back].size;
        }
    }

    /// PhysX's order. Going from the back of the line, each pair of dynamic bodies takes the first
    /// round in which both are free. What cannot be pushed comes last, so it has the last word.
    fn sort_for_solving(&mut self, pairs: &[Pair]) {
        const LAST: u64 = u64::MAX / 2;
        let mut order = std::mem::take(&mut self.order);
        order.retain_mut(|(key, pair)| {
            let [a, b] = pairs[*pair].owners;
            let [early, late] = [a.min(b), a.max(b)].map(|node| self.locate(node));
            *key = if self.nodes[a].dynamic && self.nodes[b].dynamic {
                LAST - 1 - ((early.1 as u64) << 31 | late.1 as u64)
            } else {
                LAST + *key
            };
            [early.0, late.0]
                .iter()
                .any(|&root| self.nodes[root].dynamic && self.nodes[root].restless)
        });
        order.sort_unstable();
        for (key, pair) in order.iter_mut().take_while(|(key, _)| *key < LAST) {
            let [a, b] = pairs[*pair].owners;
            let round = (self.nodes[a].rounds | self.nodes[b].rounds)
                .trailing_ones()
                .min(63);
            self.nodes[a].rounds |= 1 << round;
            self.nodes[b].rounds |= 1 << round;
            *key = round.into();
        }
        order.sort_unstable();
        self.order = order;
    }
}
