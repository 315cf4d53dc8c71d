# Where the tablet sheets of release 0.1.0 kept their marks in a browser, as that release gave it.
built_in:
  continuum/anvil: shipsheet-d42ac3fa9c872425
  continuum/aviary: shipsheet-1f5344fc3e4dd846
  continuum/grapnel: shipsheet-0709f4172b5a66a8
  continuum/javelin: shipsheet-22439ad0a39212c7
  continuum/midge: shipsheet-33d1db83376899e3
  continuum/packhorse: shipsheet-a2dd0f827a0818a1
  continuum/paramount: shipsheet-4f1ba6384439ee20
  continuum/shrike: shipsheet-e61a74817ba3dc50
  continuum/warden: shipsheet-edd0e1deb9d26c3a
  expanse/anubis: shipsheet-0503267edfeb9c0f
  expanse/armed-freighter: shipsheet-d6683dbaa3899f60
  expanse/behemoth: shipsheet-701358a7e2bc66c3
  expanse/belter-flagship: shipsheet-a61aa9a36380946e
  expanse/belter-gunship: shipsheet-78c1c4e101232043
  expanse/belter-raider: shipsheet-bbe4fe82c0542f5b
  expanse/corvette: shipsheet-7edcc5ac5006e4b5
  expanse/donnager: shipsheet-b05281fa59ab29ff
  expanse/ice-hauler: shipsheet-d85acac08768ea08
  expanse/leonidas: shipsheet-728efd2b73300757
  expanse/morrigan: shipsheet-30aa07d3af03ddab
  expanse/racing-pinnace: shipsheet-c74cf4b8352d6ae1
  expanse/raptor: shipsheet-59f59c4ee0302d7b
  expanse/rock-hopper: shipsheet-0b991f31925341e0
  expanse/scirocco: shipsheet-b80ed8d9e40d8541
  expanse/station: shipsheet-31ad9271cd1b1998
  expanse/truman: shipsheet-2e0e18010ea788ae
  expanse/unn-cruiser: shipsheet-27eec48eaa342cb0
  expanse/unn-destroyer: shipsheet-1028279ee4892980
  expanse/unn-escort: shipsheet-216b0be769470a54
  fleet-book/bulwark: shipsheet-eb03e17ba7b4a275
  fleet-book/drayman: shipsheet-9fb011469efede0f
  fleet-book/flint: shipsheet-98c451d01e7b5012
  fleet-book/gnat: shipsheet-182ff2db03380a63
  fleet-book/halberd: shipsheet-a32a1e7f56ad7100
  fleet-book/kestrel: shipsheet-749f03eb82a4ac42
  fleet-book/longbow: shipsheet-adb0238521984b11
  fleet-book/nautilus: shipsheet-580f9f0fb1ddb104
  fleet-book/rookery: shipsheet-b54e94aed4fc16f3
  fleet-book/sovereign: shipsheet-de0e4583f85155ce
  gothic/big-rusty: shipsheet-df75030b32b06a9a
  gothic/candle-bearer: shipsheet-0de8aa2e790090c3
  gothic/dusk-remembered: shipsheet-db3c2980be43396c
  gothic/gitchasa: shipsheet-08ffe2b9be53bee4
  gothic/litany-of-iron: shipsheet-1da95c89eb8d91b5
  gothic/ninth-betrayal: shipsheet-642c4882ba6c30e6
  gothic/quiet-rain: shipsheet-ac01c0dfd6d031ba
  gothic/sorrows-harvest: shipsheet-d3515d752f943ff3
  gothic/spite: shipsheet-e943c06ab1c89f2e
  gothic/thorn-of-morning: shipsheet-02f5bdf075577468
  gothic/toofpulla: shipsheet-496ab25dadb418b9
  gothic/vigil-unbroken: shipsheet-0bae22d4a551ce6e
  leviathan/broken-oath: shipsheet-c6a62cb4085667fc
  leviathan/cold-decree: shipsheet-465999756651f3cb
  leviathan/crown-of-ashes: shipsheet-dca37915a7273fbe
  leviathan/fair-warning: shipsheet-6007f1a73648118d
  leviathan/last-word: shipsheet-67e0be6ab0d200d0
  leviathan/lictors-rod: shipsheet-82101a593d27e8e0
  leviathan/pilum: shipsheet-7102ab674fb4f3f4
  leviathan/stubborn-light: shipsheet-c807b4cf6cb153ae
  warp-ships/far-lantern: shipsheet-2d92cd4c8fd9976f
  warp-ships/gadfly: shipsheet-d1961382d5da41d6
  warp-ships/harbour-watch: shipsheet-59795363c1b2d9f9
  warp-ships/honest-margin: shipsheet-110154e25f74c3bd
  warp-ships/iron-verdict: shipsheet-726bb963a71b2842
  warp-ships/penny-whistle: shipsheet-d6f99d103342bef4
  warp-ships/shrike: shipsheet-6ac40d78565d5e22
fleets:
  shipsheet-0e3f0b9aa2903d1e:
    name: Patrol
    ships:
      - {design: expanse/scirocco, name: Arsia Mons, damage: {pds: 2, hull: 25, salvo-magazine: 1}}
      - {design: expanse/corvette, names: [Phobos, Deimos], squadron: Picket}
  shipsheet-8327af0bb3db023f:
    name: Patrol
    ships:
      - {design: gothic/vigil-unbroken, damage: {torpedo: 2, hull: 3}}
  shipsheet-e44c45baf4276985:
    name: Patrol
    ships:
      - {design: leviathan/cold-decree, damage: {magazine: 1, armour-f: 2}}
  shipsheet-20ef7a7bbd5c3c80:
    name: Patrol
    ships:
      - {design: warp-ships/shrike, damage: {mnv: 1, structure: 2}}
