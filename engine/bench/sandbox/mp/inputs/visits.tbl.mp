{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Make": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.page :: \"https://shop.example.org/catalogue/suppliers/\" + (string(\"\"))(decimal(\"\"))(in.l_suppkey % 100) + \"/parts/\" + (string(\"\"))in.l_partkey + \"/details\";",
          "  out.seconds :: in.l_quantity;",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": {"file": "$AI_DML/visits.dml"}}
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Make.in"}, {"from": "Make.out", "to": "Result.write"}]
}
