checks:
  unreadable-file:
    level: error
    when: A file is missing, locked, empty or not text.
    mend: Check the path, and save the file as plain text. UTF-8, UTF-16 and Windows-1252 all work.
    waivable: false
  windows-1252:
    level: note
    when: A file is not in UTF-8 or UTF-16, so it was read as Windows-1252. Text in another code page, such as Windows-1251, then has wrong letters.
    mend: Save the file as UTF-8.
    waivable: false
  unknown-source:
    level: error
    when: A source is not a file, a folder or a built-in name, or it holds no ship of the name given to --only.
    mend: Check the spelling. `shipsheet list` shows the built-in names.
    waivable: false
  bad-syntax:
    level: error
    when: A file is not well-formed YAML, JSON or XML.
    mend: Indent with spaces, put a space after each colon, close every bracket, and quote text that holds a colon.
    waivable: false
  not-a-ship:
    level: error
    when: A JSON file is well formed, but is not a ship or a fleet as ftLibShip or Fleet Manager writes them.
    mend: Name the file that the ship builder saved, and keep other JSON out of a folder of ships. A JSON Schema may stay there.
    waivable: false
  no-such-rules:
    level: error
    when: A Fleet Manager file needs a rule set, a kind of hull or a system that shipsheet has no rules for. Where the file's other designs are read, those of such a rule set are left out with a warning.
    mend: Build the ship by the Fleet Books or Continuum, or take the system out.
    waivable: false
  missing-design:
    level: error
    when: A ship of a Fleet Manager fleet has a design that is neither in its file nor in a catalogue.
    mend: Put the program's catalogue in the fleet's folder, or give it with the fleet.
    waivable: false
  not-carried-over:
    level: warning
    when: Part of an ftLibShip or Fleet Manager file has no place in ours, or part of a ship has none in an exported file. Where the design is not touched, it is a note.
    mend: See that the ship is right without it. If it matters in play, write it under `notes`.
  over-limit:
    level: error
    when: A file, a number or a job is far larger than any game needs.
    mend: Split the job, or look for a slip such as an extra zero. --force does not lift a limit.
    waivable: false
  newer-format:
    level: error
    when: A file's `format` is not one that this version of shipsheet knows.
    mend: Install a newer shipsheet.
    waivable: false
  duplicate-key:
    level: error
    when: A key is given twice, so that one of its values would be lost.
    mend: Keep one. Between two ships in one file, put a line of three hyphens.
    waivable: false
  unknown-field:
    level: error
    when: A key is not one that may stand there.
    mend: Use the key that the message suggests. Your own remarks go under `notes`, or after a hash sign.
    waivable: false
  missing-field:
    level: error
    when: A key that is needed is absent or has no value.
    mend: Add it. `shipsheet new RULESET` shows a whole ship.
    waivable: false
  bad-number:
    level: error
    when: A figure is not a number, is not whole, or is out of range.
    mend: Write it in digits alone, with no unit and no thousands separator.
    waivable: false
  bad-value:
    level: error
    when: A value is not of the kind that its key takes, or not among its choices.
    mend: Use one of the values that the message lists.
    waivable: false
  two-readings:
    level: warning
    when: A value can be read in two ways, such as the arcs FP-FS. The message gives both, and says which was taken; where neither is, it is an error.
    mend: Write it in the way that the message shows for what you mean.
  arc-count:
    level: note
    when: Arcs are given by their number, and are read as those nearest the bow.
    mend: Nothing, if those are meant. Otherwise name the arcs.
  bad-arcs:
    level: error
    when: An arc does not exist or is repeated, or the weapon is not built with that number or shape of arcs.
    mend: The arcs, clockwise from the bow, are F FS AS A AP FP. `shipsheet explain` and the weapon's id shows the numbers that it may have.
  unknown-ruleset:
    level: error
    when: A rule set is neither built in nor a rules file.
    mend: Use a name from `shipsheet list`, or the path of a .yaml file, relative to the file that names it.
    waivable: false
  stated-mismatch:
    level: error
    when: A figure under `stated` differs from the one that the rules give.
    mend: Compare your sums with `shipsheet show`, then change the design, or let `shipsheet check --fix` change the stated figure.
  unused-waiver:
    level: warning
    when: A code under `waive` is not that of a finding on this ship, or is one that cannot be waived.
    mend: Take the waiver out, or mend its spelling.
    waivable: false
  missing-letter:
    level: note
    when: Text has a letter that no font here can draw. A question mark is printed in its place.
    mend: Install shipsheet with its `cjk` extra, or name a TrueType file that has the letter in the SHIPSHEET_FONTS environment variable.
    waivable: false
  bad-rules:
    level: error
    when: A rules file contradicts itself, refers to something that does not exist, or does not fit the rule set under it.
    mend: Change the line that the message names. `shipsheet check` takes a rules file by itself.
    waivable: false
  bad-dice:
    level: error
    when: Dice in a rules file cannot be read.
    mend: Write a number, or dice such as D6, 3D6 or D8+6.
    waivable: false
  unknown-symbol:
    level: error
    when: A rules file asks for a symbol that shipsheet cannot draw.
    mend: Pick one from the manual's page of symbols.
    waivable: false
  over-points-limit:
    level: error
    when: A fleet's ships and extras cost more than its `points_limit`.
    mend: Take out a ship, or raise the limit. Damage does not lower a ship's cost, but a wreck costs nothing.
    waivable: false
  no-points:
    level: warning
    when: A fleet has a `points_limit`, but some of its ships have no points value.
    mend: Give each ship its points where the rule set takes them, or take the limit out.
    waivable: false
  fleet-limit:
    level: error
    when: A fleet is outside one of the `fleet_limits` of its rules, or a ship lacks the points or the type that the limit counts.
    mend: Change the fleet's ships. Damage lowers no figure, but a wreck counts in no total.
    waivable: false
  not-an-entry:
    level: error
    when: With `--event`, a source is a scenario, an empty fleet, or ships that no fleet lists. Other rules or a theme get a warning.
    mend: Enter a fleet file that lists its ships under `ships`.
    waivable: false
  event-rules:
    level: error
    when: With `--event`, an entry or one of its designs names house rules or a rule set that are not the event's.
    mend: Name the event's file, or the rule set that it extends, or none.
    waivable: false
  event-switch:
    level: error
    when: With `--event`, an entry sets a switch that changes a price or what a ship carries. Any other that differs from the event's gets a note.
    mend: Take it out of `rulings`. The organiser may set it for all, in the event's file.
    waivable: false
  event-waiver:
    level: error
    when: With `--event`, one of an entry's ships has a `waive`.
    mend: Take out the waiver, and mend what it excused.
    waivable: false
  event-damage:
    level: error
    when: With `--event`, one of an entry's ships is damaged, or has spent ammunition.
    mend: Take out its `damage`, or make all of it good with `repairs` and `reloads`.
    waivable: false
  event-extra:
    level: error
    when: With `--event`, one of an entry's `extras` costs less than nothing. Where the rules work out a ship's points, one that costs more gets a warning.
    mend: Take the extra out.
    waivable: false
  mixed-rulesets:
    level: error
    when: The ships of one fleet or scenario are built for different rule sets.
    mend: Keep to one. To play by house rules, name them once, under the fleet's or scenario's `ruleset`.
    waivable: false
  unknown-step:
    level: warning
    when: A scenario names a step of the turn in braces, and the card has no step of that name. It is printed as typed.
    mend: Mend the name. `shipsheet rules RULESET` shows the steps, under `card`.
    waivable: false
  repeated-name:
    level: warning
    when: Two ships of a fleet have one name.
    mend: Give each its own under `names`, or use `count`, which numbers the copies.
    waivable: false
  which-design:
    level: error
    when: What stands after `design` or `based_on` holds several ships.
    mend: Add `pick`, with the name or class of the one that you mean.
    waivable: false
  circular-design:
    level: error
    when: A variant is based on itself, directly or through others.
    mend: Base one of them on a ship that is written out in full.
    waivable: false
  unsure-ship:
    level: warning
    when: A name or a number under `lost` or `changes` may mean another ship than it did, since a ship was named or taken out, a design renamed, or the fleet numbered as a side.
    mend: Write the ship as the message gives it, with its position, as in `Phobos (2nd)`.
    waivable: false
  renamed-ship:
    level: note
    when: A ship under `lost` or `changes`, written by its class and its position, has another name now.
    mend: Nothing needs mending. Write its new name if you like.
    waivable: false
  not-in-base:
    level: error
    when: A variant names an item, or a later game names a ship, that its base does not list, or does not say which of several.
    mend: Write the item as the base does, with enough of its keys to tell it from the others. Write a ship as the message gives it.
    waivable: false
  bad-damage:
    level: error
    when: Damage names something that is not on the ship's sheet, is more than the ship has, or is given for several ships at once.
    mend: Use the keys and figures that the message lists, on a line for that ship alone.
    waivable: false
  which-damage:
    level: note
    when: Damage gives a number for systems that differ, such as two guns of different classes; or it crosses off only craft that the design lacks already.
    mend: The first are crossed off. To choose, give a list with 1 for each that is lost and 0 for each that is not. Count a group's missing craft in its figure.
    waivable: false
  larger-card:
    level: note
    when: A ship does not fit the size of card that was asked for. Nothing is ever shrunk, so it takes a larger card.
    mend: Ask for that larger size, if you want all the cards alike.
    waivable: false
  retired-key:
    level: note
    when: A theme file has a key that no longer does anything. The rest of the theme is used as it stands.
    mend: Take the key out. No page changes.
    waivable: false
  wreck:
    level: note
    when: A ship's damage leaves it no hull. Its sheet is printed, but it counts in no total.
    mend: Nothing, if it stays in the fleet as a hulk or a record. Otherwise take its line out.
    waivable: false
  off-table:
    level: error
    when: A scenario's zone or feature does not lie on its table.
    mend: Give each spot in mu from the left edge, then from the top edge.
    waivable: false
  bad-picture:
    level: error
    when: A picture, an emblem or a symbol's file is not a whole PNG, JPEG or SVG, or has nothing to draw.
    mend: Save it again in one of those formats.
    waivable: false
  picture-part:
    level: warning
    when: An SVG holds something that is not drawn, such as text or a filter; or a photo's colour profile cannot be applied.
    mend: Turn text and markers into paths, and remove the rest; or use a PNG in sRGB.
    waivable: false
  no-effect:
    level: warning
    when: An item of house rules adds to a tally that nothing counts or draws, or has a key of `fire` that the rest of it gives nothing to work on. Or a refit has `based_on`.
    mend: For a tally, give it `tracks` for boxes to cross off, or name the tally in a limit or a formula. For a key, do as the message says.
    waivable: false
