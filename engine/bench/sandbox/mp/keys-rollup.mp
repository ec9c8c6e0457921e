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
    "Sum": {
      "type": "rollup",
      "parameters": {
        "key": "{$KEY}",
        "sorted-input": false,
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.key :: in.$KEY;",
          "  out.price :: sum(in.l_extendedprice);",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": ["record", "  decimal(\"|\") key;", "  decimal(\"\\n\".2) price;", "end"]}
    }
  },
  "flows": [{"from": "Keys.read", "to": "Sum.in"}, {"from": "Sum.out", "to": "Result.write"}]
}
