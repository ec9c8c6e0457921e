{
  "format": 1,
  "components": {
    "Items": {
      "type": "input-file",
      "parameters": {"url": "$FILE"},
      "formats": {"read": {"file": "../sandbox/dml/lineitem.dml"}}
    },
    "Load": {"type": "output-table", "parameters": {"config-file": "$AI_DB/bench.dbc", "table": "lineitem"}}
  },
  "flows": [
    {"from": "Items.read", "to": "Load.write"}
  ]
}
