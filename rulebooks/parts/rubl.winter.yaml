  - id: RUBL-39
    title: Draft day
    text: The draft is held on the second Friday of March. A manager may take part from afar.
    reading: The commissioner opens the draft room, and is warned if he does so before that day.
    office:
      drafts:
        annual: {date: second Friday of March}

  - id: RUBL-51
    title: Who can be drafted
    text: Any card that no team owns may be drafted if it has 130 at-bats or 50 innings, or 40 innings for a left-handed reliever.
    reading: The draft has ten rounds, and a team may pass. A reliever here is one who isn't rated to start.
    office:
      define:
        draftable: "real_at_bats >= 130 || real_outs_recorded >= 3 * (role == 'reliever' && throws == 'L' ? 40 : 50)"
      drafts:
        annual: {eligible: draftable, rounds: 10, passing: free}
      examples:
        - {given: {real_at_bats: 129}, expect: {draftable: false}}
        - {given: {real_at_bats: 130}, expect: {draftable: true}}
        - {given: {role: reliever, throws: R, real_outs_recorded: 149}, expect: {draftable: false}}
        - {given: {role: reliever, throws: L, real_outs_recorded: 120}, expect: {draftable: true}}
        - {given: {role: starter, throws: L, real_outs_recorded: 120}, expect: {draftable: false}}

  - id: RUBL-52
    title: The draft order
    text: >-
      In every round, the teams that missed the playoffs pick first, worst record first. The rest follow by the round in which they went out,
      and then by record, so that the runner-up picks next to last and the champion last.
    reading: Teams that are still level pick in the reverse of their order in the standings.
    office:
      drafts:
        annual:
          order: {ranking: finish}

  - id: RUBL-54
    title: The supplemental draft, and 40 players
    text: >-
      A supplemental draft of cut players follows the draft. It goes in the original order, its picks can't be traded, and it lasts as long as
      any team wants to pick. Afterwards no team may hold more than 40 players, with cards or without.
    reading: Teams cut to 40 after the draft, and again after the supplemental draft if they are over. A team that passes in it is out.
    needs: [RUBL-51]
    office:
      set:
        new_year.release: false
      cuts:
        cuts: {after: annual, keep: 40}
        final_cuts: {after: supplemental, keep: 40, teams: "roster(true) > 40"}
      drafts:
        supplemental: {after: cuts, order: annual, eligible: released_this_year, until: none, tradeable: false}
      limits:
        - {at: roster, during: preseason, count: roster(true), max: 40, reason: "{team} hold {roster(true)} players, and may open with 40"}
      examples:
        - {at: roster, given: {period: preseason, roster(true): 41}, then: forbid}
        - {at: roster, given: {period: preseason, roster(true): 40}, then: allow}
        - {given: {carded: false}, expect: {new_year.release: false}}
