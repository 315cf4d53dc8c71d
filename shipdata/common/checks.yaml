checks:
  unreadable-file:
    level: error
    when: A file is missing, locked, empty or not text.
    mend: Check the path, and save the file as plain text. UTF-8, UTF-16 and Windows-1252 all work.
  unknown-source:
    level: error
    when: A source is not a file, a folder or a built-in name, or it holds no ship of the name given to --only.
    mend: Check the spelling. `shipsheet list` shows the built-in names.
  bad-syntax:
    level: error
    when: A file is not well-formed YAML, JSON or XML.
    mend: Indent with spaces, put a space after each colon, close every bracket, and quote text that holds a colon.
  over-limit:
    level: error
    when: A file, a number or a job is far larger than any game needs.
    mend: Split the job, or look for a slip such as an extra zero. --force does not lift a limit.
  newer-format:
    level: error
    when: A file's `format` is not one that this version of shipsheet knows.
    mend: Install a newer shipsheet.
  duplicate-key:
    level: error
    when: A key is given twice, so that one of its values would be lost.
    mend: Keep one. Between two ships in one file, put a line of three hyphens.
  unknown-field:
    level: error
    when: A key is not one that may stand there.
    mend: Use the key that the message suggests. Your own remarks go under `notes`, or after a hash sign.
  missing-field:
    level: error
    when: A key that is needed is absent or has no value.
    mend: Add it. `shipsheet new RULESET` shows a whole ship.
  bad-number:
    level: error
    when: A figure is not a number, is not whole, or is out of range.
    mend: Write it in digits alone, with no unit and no thousands separator.
  bad-value:
    level: error
    when: A value is not of the kind that its key takes, or not among its choices.
    mend: Use one of the values that the message lists.
  bad-arcs:
    level: error
    when: An arc does not exist or is repeated, or the weapon is not built with that number or shape of arcs.
    mend: The arcs, clockwise from the bow, are F FS AS A AP FP. `shipsheet explain` and the weapon's id shows the numbers that it may have.
  unknown-ruleset:
    level: error
    when: A rule set is neither built in nor a rules file.
    mend: Use a name from `shipsheet list`, or the path of a .yaml file, relative to the file that names it.
  stated-mismatch:
    level: error
    when: A figure under `stated` differs from the one that the rules give.
    mend: Compare your sums with `shipsheet show`, then change the design or the stated figure.
  missing-letter:
    level: error
    when: Text to be printed has a letter that no font here can draw.
    mend: Install shipsheet with its `cjk` extra, or name a TrueType file that has the letter in the SHIPSHEET_FONTS environment variable.
  bad-rules:
    level: error
    when: A rules file contradicts itself, refers to something that does not exist, or does not fit the rule set under it.
    mend: Change the line that the message names. `shipsheet check` takes a rules file by itself.
  bad-dice:
    level: error
    when: Dice in a rules file cannot be read.
    mend: Write a number, or dice such as D6, 3D6 or D8+6.
  unknown-symbol:
    level: error
    when: A rules file asks for a symbol that shipsheet cannot draw.
    mend: Pick one from the manual's page of symbols.
