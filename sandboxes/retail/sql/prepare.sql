create table if not exists customer (
  customer_key integer primary key,
  customer_id text not null,
  name text not null,
  city text not null,
  valid_from date not null,
  valid_to date
);

create table if not exists sale (
  order_id integer primary key,
  day date not null,
  customer_key integer not null references customer,
  category text not null,
  quantity integer not null,
  amount decimal(12, 2) not null
);
