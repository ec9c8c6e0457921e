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
    "Match": {
      "type": "join",
      "parameters": {
        "key": "{$KEY}",
        "sorted-input": false,
        "dedup1": true,
        "transform": "out :: join(in0, in1) = begin out.key :: in0.$KEY; out.price :: in1.l_extendedprice; end;"
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": ["record", "  decimal(\"|\") key;", "  decimal(\"\\n\".2) price;", "end"]}
    },
    "Again": {
      "type": "input-file",
      "parameters": {"url": "$DATA/keys.tbl"},
      "formats": {"read": {"file": "$AI_DML/keys.dml"}}
    }
  },
  "flows": [{"from": "Keys.read", "to": "Match.in0"}, {"from": "Again.read", "to": "Match.in1"}, {"from": "Match.out", "to": "Result.write"}]
}
