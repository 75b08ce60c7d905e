use super::*;
use crate::testing::{all_positions, all_rules, classic, neighbours, pairs};

fn at(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn positions_read_either_case_and_digits() {
    assert_eq!(at("c3A").to_string(), "CCA");
    assert_eq!(at(&"b".repeat(64)), Position::tower(DiskCount::MAX, Rod::B));
    assert_eq!(at("CCA").stack(Rod::C).map(Disk::number).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn bad_text_is_refused() {
    assert_eq!("ABD".parse::<Position>(), Err(ParseError::NotARod('D')));
    for length in [0, 65, 257] {
        assert_eq!("A".repeat(length).parse::<Position>(), Err(ParseError::DiskCount));
    }
    for count in ["0", "65", "-1", "three", ""] {
        assert_eq!(count.parse::<DiskCount>(), Err(ParseError::DiskCount));
    }
    assert_eq!(Puzzle::new(at("AA"), at("AAA")), None);
    assert!(!ParseError::NotARod('\x1b').to_string().contains('\x1b'));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut position = at("CCA");
    let refusals: Vec<String> = pairs("AC BA AA")
        .into_iter()
        .map(|(from, to)| position.play(from, to).unwrap_err().to_string())
        .collect();
    assert_eq!(refusals[0], "Disk 3 cannot go on disk 1: it is larger");
    assert!(refusals[1].starts_with("Rod B is empty"));
    assert!(refusals[2].contains("from A to A"));
    let buried = Move { disk: Disk::new(2).unwrap(), from: Rod::C, to: Rod::B };
    assert!(matches!(position.apply(buried), Err(IllegalMove::NotOnTop { .. })));
    assert_eq!(position, at("CCA"));
}

#[test]
fn a_tower_has_two_moves_and_every_other_position_three() {
    for position in all_positions(4) {
        let expected = if position.tower_rod().is_some() { 2 } else { 3 };
        assert_eq!(neighbours(classic(4).starting_at(position)).len(), expected, "{position}");
    }
}

#[test]
fn eighteen_lists_of_routes_connect_the_rods_and_each_reads_back() {
    let all = all_rules();
    assert_eq!(all.len(), 18);
    for rules in all {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        for (from, to) in rules.closed_routes() {
            assert!(rules.is_open(from, from.third(to)) && rules.is_open(from.third(to), to));
        }
    }
    assert_eq!("ca, 12,BC,AB".parse(), Ok(Rules::CYCLIC));
    assert_eq!("Adjacent".parse::<Rules>(), "AB,BA,BC,CB".parse());
    assert_eq!("AB,BA,AC".parse::<Rules>(), Err(ParseError::CutOff(Rod::C)));
    for bad in ["", "AB,", "AA,AB,BC,CA", "ABC", "AD", "circular"] {
        assert_eq!(bad.parse::<Rules>(), Err(ParseError::NotRules), "{bad}");
    }
}

#[test]
fn a_closed_route_is_refused_with_the_way_that_is_open() {
    let mut position = at("AA");
    let refusal = Rules::CYCLIC.play(&mut position, Rod::A, Rod::C).unwrap_err();
    assert_eq!(refusal.to_string(), "The route from A to C is closed: go by way of B");
    assert_eq!(position, at("AA"));
    assert_eq!([40, 41].map(|count| classic(count).under(Rules::CYCLIC).is_some()), [true, false]);
}
