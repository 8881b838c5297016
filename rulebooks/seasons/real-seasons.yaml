# A replay borrows REPLAY, and the PLAYOFFS clause with the latest year that is not after its own.
# The clauses are alternatives, so this file is never played whole.
version: 1
name: Real seasons
extends: super-advanced

clauses:
  - id: REPLAY
    title: Everyone is at the park
    text: A club may use any man whom it holds, so nobody has to be called up for his real start.
    office:
      squads:
        regular: {size: everyone}

  - id: PLAYOFFS-1871
    title: No playoffs
    text: &none The best record is the champion.
    office: &no-playoffs
      playoffs: {qualify: none}

  - id: PLAYOFFS-1903
    title: The World Series
    text: &nine The pennant winners play a best of nine. A tie for a pennant is played off.
    office: &best-of-nine
      rankings: &played-off
        standings: {by: [record, {play: [title, berth]}, head_to_head, run_difference]}
      playoffs:
        qualify: &pennants [{name: pennant winner, top: 1, of: conference}]
        rounds: [{name: World Series, best_of: 9}]

  - {id: PLAYOFFS-1904, title: No playoffs, text: *none, office: *no-playoffs}

  - id: PLAYOFFS-1905
    title: The World Series
    text: &seven The pennant winners play a best of seven. A tie for a pennant is played off.
    office: &best-of-seven
      rankings: *played-off
      playoffs:
        qualify: *pennants
        rounds: [&series {name: World Series, best_of: 7, hosts: 2-3-2}]

  - {id: PLAYOFFS-1919, title: The World Series, text: *nine, office: *best-of-nine}
  - {id: PLAYOFFS-1922, title: The World Series, text: *seven, office: *best-of-seven}

  - id: PLAYOFFS-1969
    title: The playoffs
    text: &divisions Each league's division winners play a best of five, before the World Series. A tie for a division is played off.
    office: &two-divisions
      rankings: *played-off
      playoffs:
        qualify: [&winners {name: division winner, top: 1, of: division}]
        rounds:
          - &short-pennant {name: League Championship Series, within: conference, leave: 1, best_of: 5, hosts: LLHHH}
          - *series

  - id: PLAYOFFS-1981
    title: The split season
    text: >-
      In each division the winners of the two halves play a best of five. A club that wins both meets the second half's runner-up.
      Another best of five decides each pennant.
    office:
      schedule:
        phases: [{name: first half}, {name: second half, opens: August 10}]
      rankings:
        first_half: {title: First half, by: [{by: record, phase: first half}, standings]}
        second_half: {title: Second half, by: [{by: record, phase: second half}, standings]}
      playoffs:
        qualify:
          - {name: first half, top: 1, of: division, ranking: first_half}
          - {name: second half, top: 1, of: division, ranking: second_half}
        rounds:
          - {name: Division Series, within: division, leave: 1, best_of: 5, hosts: LLHHH}
          - *short-pennant
          - *series

  - {id: PLAYOFFS-1982, title: The playoffs, text: *divisions, office: *two-divisions}

  - id: PLAYOFFS-1985
    title: The playoffs
    text: Each league's division winners play a best of seven, before the World Series. A tie for a division is played off.
    office:
      rankings: *played-off
      playoffs:
        qualify: [*winners]
        rounds:
          - &pennant {name: League Championship Series, within: conference, leave: 1, best_of: 7, hosts: 2-3-2}
          - *series

  - id: PLAYOFFS-1994
    title: The playoffs
    text: Each league's three division winners and a wild card play a best of five, and then a best of seven for the pennant.
    reading: The playoffs of 1994 were called off, and a replay has them as they were planned.
    office:
      rankings:
        standings: {by: [record, {play: berth}, head_to_head, run_difference]}
      playoffs:
        qualify: [*winners, {name: wild card, top: 1, of: conference}]
        rounds:
          - &division-series {name: Division Series, within: conference, leave: 2, best_of: 5, hosts: 2-2-1}
          - *pennant
          - *series

  - id: PLAYOFFS-2012
    title: The playoffs
    text: &two-wild Each league's two wild cards play one game, whose winner joins the three division winners.
    office: &wild-card-game
      rankings: *played-off
      playoffs:
        qualify: [*winners, {name: wild card, top: 2, of: conference}]
        rounds: [{name: Wild Card Game, within: conference, leave: 4, best_of: 1}, *division-series, *pennant, *series]

  - id: PLAYOFFS-2020
    title: The playoffs
    text: The first two in each division and two wild cards in each league begin with a best of three. No tie is played off.
    office:
      playoffs:
        qualify: [*winners, {name: runner-up, top: 1, of: division}, {name: wild card, top: 2, of: conference}]
        rounds:
          - &wild-card-series {name: Wild Card Series, within: conference, leave: 4, best_of: 3, hosts: HHH}
          - *division-series
          - *pennant
          - *series

  - {id: PLAYOFFS-2021, title: The playoffs, text: *two-wild, office: *wild-card-game}

  - id: PLAYOFFS-2022
    title: The playoffs
    text: >-
      Each league has three division winners and three wild cards. The best two winners wait while the rest play a best of three.
      No tie is played off.
    office:
      playoffs:
        qualify: [*winners, {name: wild card, top: 3, of: conference}]
        rounds: [*wild-card-series, *division-series, *pennant, *series]
