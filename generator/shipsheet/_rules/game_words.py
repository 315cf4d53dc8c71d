"""The few words of the games that are needed where no rule set is known yet."""

SHIP_KEYS = {  # by which a file that names no rule set is still seen to be a ship
    *("class", "faction", "mass", "hull", "thrust", "systems", "weapons", "armour"),
    *("speed", "turrets", "bays", "agility", "crew"),
}
SHORT_FORMS = {"ecm": "ECM", "ftl": "FTL", "pdcs": "PDCs", "pds": "PDS", "cpv": "CPV", "er": "ER"}
