{
  "format": 1,
  "components": {
    "Items": {"type": "output-file", "parameters": {"url": "$FILE"}},
    "Unload": {
      "type": "input-table",
      "parameters": {"config-file": "$AI_DB/bench.dbc", "table": "lineitem"},
      "formats": {"read": {"file": "../sandbox/dml/lineitem.dml"}}
    }
  },
  "flows": [
    {"from": "Unload.read", "to": "Items.write"}
  ]
}
