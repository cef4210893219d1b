//! Runs the tutorial's quadratic program line by line, so that a learner can step through it.

use crate::realm::{Realm, Territory};

/// A line of the quadratic program. The variants are in the order of its listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    Worth,
    EmptySum,
    ForCity,
    LoneCity,
    ForSize,
    ForFirst,
    Last,
    While,
    Step,
    Fill,
    Return,
}

/// The program's state just after a line has run.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub statement: Statement,
    /// What the line did, in the realm's own numbers.
    pub note: String,
    /// The cell for cities i to j, while both variables have a value.
    pub cell: Option<Territory>,
    pub filled: Vec<Territory>,
    /// The prefix sums that are known so far, from `P[0]` on.
    pub sums: Vec<u64>,
    /// The rows' pointers that are set so far, from `c[1]` on.
    pub pointers: Vec<usize>,
}

/// Runs the program on `realm` and returns its state after every line. Use it on small realms only.
pub(crate) fn run(realm: &Realm) -> Vec<Moment> {
    let cities = realm.cities();
    let mut machine = Machine {
        now: Moment {
            statement: Statement::Worth,
            note: String::new(),
            cell: None,
            filled: Vec::new(),
            sums: Vec::new(),
            pointers: Vec::new(),
        },
        opt: vec![vec![0; cities + 1]; cities + 1],
        moments: Vec::new(),
    };
    machine.ran(
        Statement::Worth,
        "W is a function: it stores nothing".to_owned(),
    );
    machine.now.sums.push(0);
    machine.ran(Statement::EmptySum, "no cities pay nothing".to_owned());
    for (i, &tax) in (1..).zip(realm.taxes()) {
        machine.lone_city(i, tax.into());
    }
    for size in 2..=cities {
        machine.now.cell = None;
        machine.ran(Statement::ForSize, format!("size = {size}"));
        for i in 1..=cities - size + 1 {
            machine.cell(i, size);
        }
    }
    machine.now.cell = Some(realm.whole());
    let par = machine.opt[1][cities];
    machine.ran(
        Statement::Return,
        format!("par is OPT[1][{cities}] = {par}"),
    );
    machine.moments
}

struct Machine {
    now: Moment,
    opt: Vec<Vec<u64>>,
    moments: Vec<Moment>,
}

impl Machine {
    fn ran(&mut self, statement: Statement, note: String) {
        self.now.statement = statement;
        self.now.note = note;
        self.moments.push(self.now.clone());
    }

    fn worth(&self, first: usize, last: usize) -> u64 {
        if first > last {
            return 0;
        }
        self.now.sums[last] - self.now.sums[first - 1] + self.opt[first][last]
    }

    fn lone_city(&mut self, i: usize, tax: u64) {
        let cell = Territory::span(i, i);
        let before = self.now.sums[i - 1];
        self.now.cell = Some(cell);
        self.ran(Statement::ForCity, format!("i = {i}"));
        self.now.sums.push(before + tax);
        self.now.filled.push(cell);
        self.now.pointers.push(i);
        self.ran(
            Statement::LoneCity,
            format!("P[{i}] = {before}+{tax}, and c[{i}] = {i}"),
        );
    }

    fn cell(&mut self, i: usize, size: usize) {
        let j = i + size - 1;
        self.now.cell = None;
        self.ran(Statement::ForFirst, format!("size = {size}, i = {i}"));
        self.now.cell = Some(Territory::span(i, j));
        self.ran(Statement::Last, format!("size = {size}, i = {i}, j = {j}"));
        while self.is_behind(i, j) {
            self.now.pointers[i - 1] += 1;
            self.ran(
                Statement::Step,
                format!("c[{i}] = {}", self.now.pointers[i - 1]),
            );
        }
        let c = self.now.pointers[i - 1];
        let west = self.worth(i, c - 1);
        let east = self.worth(c + 1, j);
        self.opt[i][j] = west.max(east);
        self.now.filled.extend(self.now.cell);
        let sides = format!("W({i},{}), W({},{j})", c - 1, c + 1);
        let note = format!("max({sides}) = max({west}, {east}) = {}", self.opt[i][j]);
        self.ran(Statement::Fill, note);
    }

    fn is_behind(&mut self, i: usize, j: usize) -> bool {
        let c = self.now.pointers[i - 1];
        let west = self.worth(i, c);
        let east = self.worth(c + 1, j);
        let is_behind = c < j && west < east;
        let (sign, verdict) = if is_behind {
            ("<", "step")
        } else {
            (">=", "stop")
        };
        let test = if c < j {
            format!("W({i},{c}) = {west} {sign} W({},{j}) = {east}", c + 1)
        } else {
            format!("c[{i}] = j, with no crossing")
        };
        self.ran(Statement::While, format!("{test}: {verdict}"));
        is_behind
    }
}
