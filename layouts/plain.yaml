# `--theme plain`: the least ink. It is laid over theme.yaml.
portraits: false
filled: false
coloured: false
colours: {accent: "#000000", alert: "#000000"}
tints: {heading: 0, bars: 0, sides: 0}
