version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, exhaustive, gocognit, gocritic, nilerr, revive, unconvert, unparam, usestdlibvars]
  settings:
    # A package imports only those before it here. docs/architecture.md says what each is for.
    depguard:
      rules:
        dice:
          files: ["**/internal/dice/**", "!$test"]
          list-mode: lax
          deny: &others [{pkg: groundrules/internal, desc: this import is not in the package's list in .golangci.yml}]
        one:
          files: ["**/internal/one/**", "!$test"]
          list-mode: lax
          deny: *others
        prose:
          files: ["**/internal/prose/**", "!$test"]
          list-mode: lax
          deny: *others
        baseball:
          files: ["**/internal/baseball/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$]
          deny: *others
        scoring:
          files: ["**/internal/scoring/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$]
          deny: *others
        scorebook:
          files: ["**/internal/scorebook/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$, groundrules/internal/scoring$]
          deny: *others
        odds:
          files: ["**/internal/odds/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$]
          deny: *others
        card:
          files: ["**/internal/card/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/scoring$, groundrules/internal/prose$, groundrules/internal/baseball$]
          deny: *others
        formula:
          files: ["**/internal/formula/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$]
          deny: *others
        rules:
          files: ["**/internal/rules/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$, groundrules/internal/dice$, groundrules/internal/card$, groundrules/internal/formula$]
          deny: *others
        game:
          files: ["**/internal/game/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$, groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/rules$]
          deny: *others
        threed6:
          files: ["**/internal/threed6/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/rules$, groundrules/internal/game$]
          deny: *others
        d20:
          files: ["**/internal/d20/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/rules$, groundrules/internal/game$]
          deny: *others
        systems:
          files: ["**/internal/systems/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/card$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/threed6$, groundrules/internal/d20$, groundrules/internal/office$]
          deny: *others
        scenario:
          files: ["**/internal/scenario/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/systems$, groundrules/internal/office$]
          deny: *others
        manager:
          files: ["**/internal/manager/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$, groundrules/internal/dice$, groundrules/internal/odds$, groundrules/internal/threed6$, groundrules/internal/d20$, groundrules/internal/league$, groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/game$]
          deny: *others
        league:
          files: ["**/internal/league/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/rules$, groundrules/internal/game$]
          deny: *others
        sheet:
          files: ["**/internal/sheet/*.go", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$]
          deny: *others
        schedule:
          files: ["**/internal/schedule/*.go", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$, groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/game$, groundrules/internal/league$, groundrules/internal/sheet$]
          deny: *others
        office:
          files: ["**/internal/office/*.go", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$, groundrules/internal/prose$, groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/league$, groundrules/internal/schedule$, groundrules/internal/sheet$]
          deny: *others
        sim:
          files: ["**/internal/sim/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/game$, groundrules/internal/manager$, groundrules/internal/league$, groundrules/internal/retrosheet$]
          deny: *others
        season:
          files: ["**/internal/season/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$, groundrules/internal/card$]
          deny: *others
        lahman:
          files: ["**/internal/lahman/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/season$]
          deny: *others
        retrosheet:
          files: ["**/internal/retrosheet/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/game$]
          deny: *others
        playbyplay:
          files: ["**/internal/playbyplay/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/retrosheet$, groundrules/internal/season$]
          deny: *others
        cardmaker:
          files: ["**/internal/cardmaker/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/season$]
          deny: *others
        rehearsal:
          files: ["**/internal/rehearsal/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/game$, groundrules/internal/systems$, groundrules/internal/sim$, groundrules/internal/season$, groundrules/internal/cardmaker$]
          deny: *others
        cardlist:
          files: ["**/internal/cardlist/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/sheet$, groundrules/internal/cardmaker$]
          deny: *others
        accuracy:
          files: ["**/internal/accuracy/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$, groundrules/internal/card$, groundrules/internal/scoring$, groundrules/internal/sim$]
          deny: *others
        lab:
          files: ["**/internal/lab/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/league$, groundrules/internal/sim$, groundrules/internal/office$, groundrules/internal/systems$]
          deny: *others
        table:
          files: ["**/internal/table/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$, groundrules/internal/prose$, groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/scorebook$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/manager$]
          deny: *others
        gm:
          files: ["**/internal/gm/*.go", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$, groundrules/internal/prose$, groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/game$, groundrules/internal/manager$, groundrules/internal/office$, groundrules/internal/sheet$]
          deny: *others
        series:
          files: ["**/internal/series/*.go", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/league$, groundrules/internal/office$, groundrules/internal/gm$]
          deny: *others
        intake:
          files: ["**/internal/intake/*.go", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$, groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/office$, groundrules/internal/sheet$]
          deny: *others
        boxscore:
          files: ["**/internal/boxscore/*.go", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$, groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/office$, groundrules/internal/sheet$]
          deny: *others
        report:
          files: ["**/internal/report/*.go", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/one$, groundrules/internal/prose$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/office$, groundrules/internal/sheet$]
          deny: *others
        press:
          files: ["**/internal/press/*.go", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$, groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/rules$]
          deny: *others
        store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/series$, groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/table$, groundrules/internal/office$]
          deny: *others
        app:
          files: ["**/internal/app/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$, groundrules/internal/cardlist$, groundrules/internal/intake$, groundrules/internal/series$, groundrules/internal/lab$, groundrules/internal/baseball$, groundrules/internal/card$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/systems$, groundrules/internal/scenario$, groundrules/internal/manager$, groundrules/internal/cardmaker$, groundrules/internal/table$, groundrules/internal/store$, groundrules/internal/dice$, groundrules/internal/scoring$, groundrules/internal/office$, groundrules/internal/gm$, groundrules/internal/boxscore$, groundrules/internal/report$, groundrules/internal/sheet$]
          deny: *others
        api:
          files: ["**/internal/api/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/card$, groundrules/internal/game$, groundrules/internal/table$, groundrules/internal/app$, groundrules/internal/office$, groundrules/internal/intake$, groundrules/internal/gm$, groundrules/internal/boxscore$, groundrules/internal/report$, groundrules/internal/sheet$]
          deny: *others
        web:
          files: ["**/internal/web/**", "!$test"]
          list-mode: lax
          allow: [groundrules/internal/prose$, groundrules/internal/series$, groundrules/internal/lab$, groundrules/internal/playbyplay$, groundrules/internal/cardlist$, groundrules/internal/dice$, groundrules/internal/baseball$, groundrules/internal/scoring$, groundrules/internal/scorebook$, groundrules/internal/odds$, groundrules/internal/card$, groundrules/internal/formula$, groundrules/internal/rules$, groundrules/internal/game$, groundrules/internal/systems$, groundrules/internal/scenario$, groundrules/internal/season$, groundrules/internal/lahman$, groundrules/internal/rehearsal$, groundrules/internal/sim$, groundrules/internal/accuracy$, groundrules/internal/table$, groundrules/internal/app$, groundrules/internal/api$, groundrules/internal/press$, groundrules/internal/web, groundrules/internal/office$, groundrules/internal/intake$, groundrules/internal/gm$, groundrules/internal/boxscore$, groundrules/internal/report$, groundrules/internal/sheet$, groundrules/internal/schedule$, groundrules/internal/retrosheet$]
          deny: *others
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 25
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
