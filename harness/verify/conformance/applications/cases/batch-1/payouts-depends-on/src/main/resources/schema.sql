create table payout (id int);
