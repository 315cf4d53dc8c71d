"""The typesetter: text, tables, boxes, flow, page frames and charts. It knows no game."""
