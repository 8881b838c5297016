  - id: JAPES-22
    title: The standard roster
    text: >-
      A team has 20 cards worth 5,000 points at most: four starters, four relievers or closers, nine hitters who cover the field,
      and three more who aren't starters. Fantasy play has no cap.
    reading: >-
      Every card costs its full points. A card that can start counts as a starter. As our default, any number of teams may hold the same card.
      Define `fantasy: true` to lift the cap.
    office:
      define:
        fantasy: false
        advanced_roster: false
        roster_cards: "advanced_roster ? 25 : 20"
        roster_starters: "advanced_roster ? 5 : 4"
        points_cap: "advanced_roster ? 6000 : 5000"
      set:
        roster.copies: teams
      limits:
        - {at: [join, roster], count: roster(true), max: roster_cards, reason: "{team} may have {roster_cards} cards, not {roster(true)}"}
        - {at: [join, roster], if: "!fantasy", count: roster(points), max: points_cap, reason: "{team} may spend {points_cap} points, not {roster(points)}"}
        - {at: [join, roster], count: roster(starts), max: roster_starters, reason: "{team} may have {roster_starters} starters, not {roster(starts)}"}
        - {at: roster, count: roster(true), min: roster_cards, reason: "{team} need {roster_cards} cards, and have {roster(true)}"}
        - {at: roster, count: roster(starts), min: roster_starters, reason: "{team} need {roster_starters} starters, and have {roster(starts)}"}
        - {at: roster, count: roster(relieves && !starts), min: 4, reason: "{team} need 4 in the bullpen, and have {roster(relieves && !starts)}"}
        - {at: roster, count: roster(hits), min: 9, reason: "{team} need 9 hitters, and have {roster(hits)}"}
        - {at: roster, count: team.uncovered, max: 0, reason: "{team} have nobody to play {team.uncovered_at}"}
      examples:
        - {at: join, given: {roster(true): 20, roster(points): 5000, roster(starts): 4}, then: allow}
        - {at: join, given: {roster(points): 5010}, then: forbid}
        - {at: join, given: {roster(starts): 5}, then: forbid}
        - {at: roster, given: {roster(true): 20, roster(starts): 4, roster(relieves && !starts): 4, roster(hits): 12}, then: allow}
        - {at: roster, given: {roster(true): 20, roster(starts): 4, roster(relieves && !starts): 3, roster(hits): 13}, then: forbid}

  - id: JAPES-23
    title: The advanced roster
    text: >-
      In advanced play a team has 25 cards worth 6,000 points at most: five starters, four relievers or closers, nine hitters,
      and seven more who aren't starters, with a backup for every position.
    reading: >-
      Define `advanced_roster: true` to play it. A card backs up every position printed on it, and a position has a backup
      if the field can be filled with a man for it still to spare.
    needs: [JAPES-22]
    office:
      limits:
        - {at: roster, if: advanced_roster, count: team.unbacked, max: 0, reason: "{team} have no backup at {team.unbacked_at}"}
      examples:
        - {at: roster, given: {team.unbacked: 1}, then: allow}
        - {expect: {roster_cards: 20, roster_starters: 4, points_cap: 5000}}
