{
  "format": 1,
  "parameters": {"RATE": {}},
  "ports": {"in": "Add.in", "out": "Add.out", "reject": "Add.reject"},
  "components": {
    "Add": {
      "type": "reformat",
      "parameters": {
        "transform": "out :: reformat(in) = begin out.* :: in.*; out.amount :: in.amount * $RATE; end;",
        "reject-threshold": "never-abort"
      },
      "formats": {"out": {"file": "$AI_DML/sale.dml"}}
    }
  }
}
