# What a series asks of a team, on top of its rulebook. The Go template is filled in from its terms.
version: 1
name: The series
extends: {{printf "%q" .Rulebook}}
clauses:
  - id: SERIES-TEAM
    title: A team for the series
    text: A team fits the roster and the cap, and can fill the field, the rotation and a bullpen.
    office:
      limits:
        - {at: roster, count: roster(true), max: {{.Size}}, reason: "You may have {{.Size}} cards, not {roster(true)}"}
        {{- if .Cap}}
        - {at: roster, count: roster(points), max: {{.Cap}}, reason: "You may spend {{.Cap}} points, not {roster(points)}"}
        {{- end}}
        - {at: roster, count: roster(hits), min: 9, reason: "You need 9 hitters, and have {roster(hits)}"}
        - {at: roster, count: team.uncovered, max: 0, reason: "You have nobody to play {team.uncovered_at}"}
        - {at: roster, count: roster(starts), min: {{.Rotation}}, reason: "You need {{.Rotation}} who can start, and have {roster(starts)}"}
        - {at: roster, count: roster(relieves), min: 1, reason: You need a reliever}
