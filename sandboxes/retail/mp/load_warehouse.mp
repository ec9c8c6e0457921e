{
  "format": 1,
  "parameters": {
    "DAY": {"default": "2026-03-02", "description": "The day whose files are loaded"}
  },
  "checkpoints": [
    1
  ],
  "components": {
    "Add new row": {
      "type": "output-table",
      "parameters": {
        "config-file": "$AI_DB/warehouse.dbc",
        "insert": "insert into customer (customer_id, name, city, valid_from) values (:customer_id, :name, :city, '$DAY')"
      }
    },
    "Bad rows": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/$DAY/bad_rows.txt"}
    },
    "Both": {"type": "replicate"},
    "Close old row": {
      "type": "update-table",
      "parameters": {
        "config-file": "$AI_DB/warehouse.dbc",
        "no-actions-ok": true,
        "update-sql": "update customer set valid_to = '$DAY' where customer_key = :old_key"
      }
    },
    "Compare": {
      "type": "join",
      "parameters": {
        "join-type": "explicit",
        "key": "{customer_id}",
        "record-match-required1": false,
        "sorted-input": false,
        "transform": {"file": "$AI_XFR/compare_customer.xfr"}
      },
      "formats": {"out": {"file": "$AI_DML/customer_change.dml"}}
    },
    "Current": {
      "type": "input-table",
      "phase": 2,
      "parameters": {
        "config-file": "$AI_DB/warehouse.dbc",
        "select": "select * from customer where valid_to is null"
      },
      "formats": {"read": {"file": "$AI_DML/customer_row.dml"}}
    },
    "Customers": {
      "type": "read-csv",
      "phase": 1,
      "parameters": {"url": "$AI_SERIAL/$DAY/customers.csv"},
      "formats": {"read": {"file": "$AI_DML/customer.dml"}}
    },
    "Differs": {
      "type": "filter-by-expression",
      "parameters": {"select-expr": "change != \"same\""}
    },
    "Known": {
      "type": "input-table",
      "phase": 1,
      "parameters": {
        "config-file": "$AI_DB/warehouse.dbc",
        "select": "select * from customer where valid_to is null"
      },
      "formats": {"read": {"file": "$AI_DML/customer_row.dml"}}
    },
    "Make tables": {
      "type": "run-sql",
      "parameters": {
        "config-file": "$AI_DB/warehouse.dbc",
        "sql": "sql/prepare.sql"
      }
    },
    "No customer": {
      "type": "write-csv",
      "parameters": {"url": "$AI_SERIAL/out/$DAY/no_customer.csv"}
    },
    "No product": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/$DAY/no_product.txt"}
    },
    "Orders": {
      "type": "read-csv",
      "phase": 2,
      "parameters": {
        "limit": 5,
        "reject-threshold": "use-limit-ramp",
        "url": "$AI_SERIAL/$DAY/orders.csv"
      },
      "formats": {"read": {"file": "$AI_DML/order.dml"}}
    },
    "Price": {
      "type": "join",
      "parameters": {
        "key": "{customer_id}",
        "limit": 5,
        "reject-threshold": "use-limit-ramp",
        "sorted-input": false,
        "transform": {"file": "$AI_XFR/price_order.xfr"}
      },
      "formats": {"out": {"file": "$AI_DML/sale.dml"}}
    },
    "Products": {
      "type": "read-csv",
      "phase": 2,
      "parameters": {
        "key": "{product}",
        "url": "$AI_SERIAL/products.csv"
      },
      "formats": {"read": {"file": "$AI_DML/product.dml"}}
    },
    "Sales": {
      "type": "output-table",
      "parameters": {
        "config-file": "$AI_DB/warehouse.dbc",
        "insert": "insert or replace into sale values (:order_id, :day, :customer_key, :category, :quantity, :amount)"
      }
    }
  },
  "flows": [
    {"from": "Customers.read", "to": "Compare.in0"},
    {"from": "Known.read", "to": "Compare.in1"},
    {"from": "Compare.out", "to": "Differs.in"},
    {"from": "Differs.out", "to": "Both.in"},
    {"from": "Both.out", "to": "Close old row.in"},
    {"from": "Both.out", "to": "Add new row.write"},
    {"from": "Orders.read", "to": "Price.in0"},
    {"from": "Current.read", "to": "Price.in1"},
    {"from": "Price.out", "to": "Sales.write"},
    {"from": "Price.unused0", "to": "No customer.write"},
    {"from": "Orders.error", "to": "Bad rows.write"},
    {"from": "Price.error0", "to": "No product.write"}
  ],
  "notes": [
    {
      "x": 240,
      "y": 24,
      "width": 768,
      "height": 88,
      "text": [
        "Loads a day's CSV files into a SQLite warehouse. Press F5; then set DAY to 2026-03-03 and run it again.",
        "Phase 1 keeps each customer's history: one who has moved gets a new row, and the old row is closed. It ends in a checkpoint, so if phase 2 fails, the next run resumes there.",
        "run/load_warehouse.sh is this graph, deployed. The warehouse is data/out/warehouse.db."
      ]
    }
  ],
  "canvas": {
    "Add new row": {"x": 864, "y": 296},
    "Bad rows": {"x": 160, "y": 632},
    "Both": {"x": 656, "y": 248},
    "Close old row": {"x": 864, "y": 208},
    "Compare": {"x": 240, "y": 248},
    "Current": {"x": 240, "y": 528},
    "Customers": {"x": 32, "y": 208},
    "Differs": {"x": 448, "y": 248},
    "Known": {"x": 32, "y": 296},
    "Make tables": {"x": 32, "y": 64},
    "No customer": {"x": 608, "y": 632},
    "No product": {"x": 864, "y": 544},
    "Orders": {"x": 32, "y": 448},
    "Price": {"x": 448, "y": 456},
    "Products": {"x": 864, "y": 632},
    "Sales": {"x": 864, "y": 456}
  }
}
