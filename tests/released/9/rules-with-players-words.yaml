extends: fleet-book
title: Club words
figures:
  hull: {percent_by_word: {paper: 15}}
keys:
  ftl: {also: {fitted: true}}
stat_blocks:
  headings: [guns]
  key_words: {tonnage: mass}
  prices: {credits: points}
  nothing: [nought]
items:
  minelayer:
    also: [mine]
    not_counted: {mine: "mines or minelayers; write `minelayer (3 mines)`"}
