{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"},
    "KEY": {"default": "scattered", "description": "Or rising, falling, same or skewed"}},
  "components": {
    "Keys": {
      "type": "input-file",
      "parameters": {"url": "$DATA/keys.tbl"},
      "formats": {"read": {"file": "$AI_DML/keys.dml"}}
    },
    "Order": {"type": "sort", "parameters": {"key": "{$KEY}"}},
    "Result": {"type": "output-file", "parameters": {"url": "$OUT"}}
  },
  "flows": [{"from": "Keys.read", "to": "Order.in"}, {"from": "Order.out", "to": "Result.write"}]
}
