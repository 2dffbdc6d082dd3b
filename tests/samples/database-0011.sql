BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE assignments (
	id VARCHAR(10) NOT NULL, 
	class_code VARCHAR(6) NOT NULL, 
	lesson VARCHAR(80) NOT NULL, 
	task TEXT NOT NULL, 
	made FLOAT NOT NULL, 
	own_lesson TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_code) REFERENCES classes (code) ON DELETE CASCADE
);
CREATE TABLE attempts (
	assignment VARCHAR(10) NOT NULL, 
	student VARCHAR(32) NOT NULL, 
	version VARCHAR(64) NOT NULL, 
	earned INTEGER, 
	out_of INTEGER NOT NULL, 
	ideas TEXT NOT NULL, 
	began FLOAT NOT NULL, 
	finished FLOAT NOT NULL, 
	updated FLOAT NOT NULL, 
	work TEXT NOT NULL, 
	PRIMARY KEY (assignment, student), 
	FOREIGN KEY(assignment) REFERENCES assignments (id) ON DELETE CASCADE, 
	FOREIGN KEY(student) REFERENCES students (id) ON DELETE CASCADE
);
CREATE TABLE classes (
	code VARCHAR(6) NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	assignment TEXT NOT NULL, 
	admits BOOLEAN NOT NULL, 
	paused_until FLOAT NOT NULL, 
	made FLOAT NOT NULL, teacher VARCHAR(32) DEFAULT 'first' NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE collection_history (
	collection VARCHAR(32) NOT NULL, 
	changed FLOAT NOT NULL, 
	file TEXT, 
	PRIMARY KEY (collection, changed), 
	FOREIGN KEY(collection) REFERENCES collections (id)
);
CREATE TABLE collections (
	id VARCHAR(32) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	owner VARCHAR(64), 
	nickname VARCHAR(40) NOT NULL, 
	gold BIGINT NOT NULL CHECK (gold >= 0), 
	changed FLOAT NOT NULL, takings BIGINT DEFAULT '0' NOT NULL, replaces VARCHAR(40), 
	PRIMARY KEY (id), 
	UNIQUE (game, owner)
);
CREATE TABLE decks (
	id VARCHAR(32) NOT NULL, 
	owner VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	deck TEXT NOT NULL, 
	made FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE devices (
	id VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	admitted BOOLEAN NOT NULL, 
	made FLOAT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE hand_ins (
	id VARCHAR(32) NOT NULL, 
	class_code VARCHAR(6) NOT NULL, 
	student VARCHAR(32), 
	file VARCHAR(200) NOT NULL, 
	sender VARCHAR(200) NOT NULL, 
	lesson VARCHAR(80) NOT NULL, 
	work_id VARCHAR(80) NOT NULL, 
	work TEXT NOT NULL, 
	added FLOAT NOT NULL, 
	counted BOOLEAN NOT NULL, 
	contested BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_code) REFERENCES classes (code) ON DELETE CASCADE, 
	FOREIGN KEY(student) REFERENCES students (id) ON DELETE CASCADE
);
CREATE TABLE holdings (
	collection VARCHAR(32) NOT NULL, 
	card VARCHAR(60) NOT NULL, 
	copies INTEGER NOT NULL CHECK (copies >= 0), 
	PRIMARY KEY (collection, card), 
	FOREIGN KEY(collection) REFERENCES collections (id)
);
CREATE TABLE listings (
	id VARCHAR(32) NOT NULL, 
	seller VARCHAR(32) NOT NULL, 
	card VARCHAR(60) NOT NULL, 
	price INTEGER NOT NULL, 
	quantity INTEGER NOT NULL CHECK (quantity >= 0), 
	made FLOAT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(seller) REFERENCES collections (id)
);
CREATE TABLE matches (
	id VARCHAR(32) NOT NULL, 
	owner VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	head TEXT NOT NULL, 
	snapshot TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	over BOOLEAN NOT NULL, 
	updated FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('a1898a28001635badb7f104b939dbb27','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','chemistry-set','{"format":"chemplay-game","version":2,"setup":{"game":"chemistry-set","rules_version":1,"variant":"standard","players":2,"seed":1,"cards":{"points_to_win":10,"atoms":{"H":24,"C":8,"O":5,"N":4,"=":4},"experiments":[{"name":"methane","set":"carbon","smiles":"C","formula":"CH4","points":1,"fact":"The main part of natural gas, burned in boilers and gas hobs."},{"name":"ethane","set":"carbon","smiles":"CC","formula":"C2H6","points":3,"fact":"Separated from natural gas, then cracked to make ethene."},{"name":"ethene","set":"carbon","smiles":"C=C","formula":"C2H4","points":3,"fact":"Makes bananas ripen, and is joined up into polythene bags."},{"name":"propadiene","set":"carbon","smiles":"C=C=C","formula":"CH2=C=CH2","points":4,"fact":"Has been used in fuel gas mixtures for welding and cutting torches."},{"name":"propane","set":"carbon","smiles":"CCC","formula":"C3H8","points":5,"fact":"The bottled gas that heats barbecues and hot-air balloons."},{"name":"propene","set":"carbon","smiles":"CC=C","formula":"C3H6","points":5,"fact":"Made into polypropene for bottle caps, ropes and lunch boxes."},{"name":"buta-1,3-diene","set":"carbon","smiles":"C=CC=C","formula":"C4H6","points":7,"fact":"Made into the synthetic rubber in car tyres."},{"name":"water","set":"oxygen","smiles":"O","formula":"H2O","points":1,"fact":"Covers about 71% of Earth''s surface, and makes up over half of you."},{"name":"oxygen","set":"oxygen","smiles":"O=O","formula":"O2","points":1,"fact":"About 21% of the air. Your cells use it in respiration."},{"name":"carbon dioxide","set":"oxygen","smiles":"O=C=O","formula":"CO2","points":2,"fact":"The fizz in fizzy drinks, and a gas that you breathe out."},{"name":"methanal","set":"oxygen","smiles":"C=O","formula":"HCHO","points":2,"fact":"Also called formaldehyde. It is toxic, and is used to preserve specimens."},{"name":"hydrogen peroxide","set":"oxygen","smiles":"OO","formula":"H2O2","points":3,"fact":"Bleaches hair and paper, and breaks down into water and oxygen."},{"name":"methanol","set":"oxygen","smiles":"CO","formula":"CH3OH","points":3,"fact":"A fuel for some racing cars. Even a little is poisonous to drink."},{"name":"methanoic acid","set":"oxygen","smiles":"OC=O","formula":"HCOOH","points":4,"fact":"Wood ants spray it at attackers. It is also called formic acid."},{"name":"ethanal","set":"oxygen","smiles":"CC=O","formula":"CH3CHO","points":4,"fact":"Your liver makes it as the first step in breaking down ethanol."},{"name":"dimethyl ether","set":"oxygen","smiles":"COC","formula":"CH3OCH3","points":4,"fact":"The gas that pushes hairspray out of many aerosol cans."},{"name":"ethanol","set":"oxygen","smiles":"CCO","formula":"C2H5OH","points":5,"fact":"Made by yeast, and used in hand gel and mixed into petrol."},{"name":"ethanoic acid","set":"oxygen","smiles":"CC(=O)O","formula":"CH3COOH","points":5,"fact":"Gives vinegar its sour taste and sharp smell."},{"name":"ammonia","set":"nitrogen","smiles":"N","formula":"NH3","points":1,"fact":"Made from nitrogen and hydrogen, mostly to be turned into fertiliser."},{"name":"nitroxyl","set":"nitrogen","smiles":"N=O","formula":"HNO","points":2,"fact":"Short-lived on Earth, but found in gas clouds between the stars."},{"name":"hydrazine","set":"nitrogen","smiles":"NN","formula":"N2H4","points":3,"fact":"A toxic fuel for the small thrusters that steer satellites."},{"name":"methylamine","set":"nitrogen","smiles":"CN","formula":"CH3NH2","points":3,"fact":"Smells of fish, and is a starting point for some medicines."},{"name":"hydroxylamine","set":"nitrogen","smiles":"NO","formula":"NH2OH","points":3,"fact":"Used to make the building block of nylon 6."},{"name":"nitrous acid","set":"nitrogen","smiles":"ON=O","formula":"HNO2","points":3,"fact":"Builds up in city air overnight, and is split by the morning sun."},{"name":"isocyanic acid","set":"nitrogen","smiles":"N=C=O","formula":"HNCO","points":3,"fact":"Found in the smoke of wildfires and cigarettes."},{"name":"methanimine","set":"nitrogen","smiles":"C=N","formula":"CH2NH","points":3,"fact":"Traces of it are high in the atmosphere of Titan, Saturn''s largest moon."},{"name":"methanamide","set":"nitrogen","smiles":"NC=O","formula":"HCONH2","points":4,"fact":"Used in laboratories to help separate the two strands of DNA."},{"name":"urea","set":"nitrogen","smiles":"NC(N)=O","formula":"CO(NH2)2","points":5,"fact":"Carries waste nitrogen out of your body, and is a common fertiliser."},{"name":"dimethylamine","set":"nitrogen","smiles":"CNC","formula":"(CH3)2NH","points":5,"fact":"Builds up in cod and hake while they are stored frozen."},{"name":"glycine","set":"nitrogen","smiles":"NCC(=O)O","formula":"NH2CH2COOH","points":7,"fact":"The simplest amino acid: about a third of the units in collagen."}]},"position":null,"table":{}},"opening":[{"kind":"draw","seat":0,"facts":{"cards":["C","H","H","H","H"]},"only_for":0,"reveals":true},{"kind":"draw","seat":1,"facts":{"cards":["=","=","H","N","O"]},"only_for":1,"reveals":true}]}','{"variant":"standard","points_to_win":10,"experiments":[{"name":"methane","set":"carbon","smiles":"C","formula":"CH4","points":1,"fact":"The main part of natural gas, burned in boilers and gas hobs."},{"name":"ethene","set":"carbon","smiles":"C=C","formula":"C2H4","points":3,"fact":"Makes bananas ripen, and is joined up into polythene bags."},{"name":"buta-1,3-diene","set":"carbon","smiles":"C=CC=C","formula":"C4H6","points":7,"fact":"Made into the synthetic rubber in car tyres."},{"name":"water","set":"oxygen","smiles":"O","formula":"H2O","points":1,"fact":"Covers about 71% of Earth''s surface, and makes up over half of you."},{"name":"oxygen","set":"oxygen","smiles":"O=O","formula":"O2","points":1,"fact":"About 21% of the air. Your cells use it in respiration."},{"name":"ethanoic acid","set":"oxygen","smiles":"CC(=O)O","formula":"CH3COOH","points":5,"fact":"Gives vinegar its sour taste and sharp smell."},{"name":"nitroxyl","set":"nitrogen","smiles":"N=O","formula":"HNO","points":2,"fact":"Short-lived on Earth, but found in gas clouds between the stars."},{"name":"nitrous acid","set":"nitrogen","smiles":"ON=O","formula":"HNO2","points":3,"fact":"Builds up in city air overnight, and is split by the morning sun."},{"name":"methylamine","set":"nitrogen","smiles":"CN","formula":"CH3NH2","points":3,"fact":"Smells of fish, and is a starting point for some medicines."},{"name":"hydroxylamine","set":"nitrogen","smiles":"NO","formula":"NH2OH","points":3,"fact":"Used to make the building block of nylon 6."}],"players":[{"hand":["H","C","H","H","H"],"molecules":[null,null],"made":[]},{"hand":["=","O","=","H","H"],"molecules":[{"atoms":["N"],"bonds":[]},null],"made":[]}],"pile":["O","H","H","N","H","O","N","C","C","=","C","H","O","N","H","H","H","H","H","H","C","C","=","H","C","O","H","H","H","C","H","H","H","H"],"discards":[],"research":[],"turn":{"phase":"actions","seat":0,"number":2,"first_seat":1,"actions_left":2,"acted":false,"built_on":[]},"chance":{"state":9194727748050019817}}',3,0,1.79869548622977089877e+09);
CREATE TABLE mistakes (
	student VARCHAR(32) NOT NULL, 
	mistake VARCHAR(300) NOT NULL, 
	made FLOAT NOT NULL, 
	PRIMARY KEY (student, mistake), 
	FOREIGN KEY(student) REFERENCES students (id) ON DELETE CASCADE
);
CREATE TABLE news (
	number INTEGER NOT NULL, 
	item TEXT NOT NULL, 
	PRIMARY KEY (number)
);
CREATE TABLE packs (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	holds TEXT NOT NULL, 
	pack TEXT NOT NULL, 
	updated FLOAT NOT NULL, teacher VARCHAR(32) DEFAULT 'first' NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	code VARCHAR(8) NOT NULL, 
	knows_code BOOLEAN NOT NULL, 
	wrong_codes INTEGER NOT NULL, 
	wrong_since FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE rewards (
	deal VARCHAR(64) NOT NULL, 
	collection VARCHAR(32) NOT NULL, 
	reward TEXT NOT NULL, 
	PRIMARY KEY (deal), 
	FOREIGN KEY(collection) REFERENCES collections (id)
);
CREATE TABLE seats (
	table_code VARCHAR(6) NOT NULL, 
	seat INTEGER NOT NULL, 
	owner VARCHAR(64), 
	student VARCHAR(32), 
	stand_in BOOLEAN NOT NULL, 
	seen FLOAT NOT NULL, 
	PRIMARY KEY (table_code, seat), 
	FOREIGN KEY(table_code) REFERENCES shared_tables (code) ON DELETE CASCADE, 
	FOREIGN KEY(student) REFERENCES students (id) ON DELETE SET NULL
);
CREATE TABLE settings (
	name VARCHAR(40) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE shared_tables (
	code VARCHAR(6) NOT NULL, 
	match_id VARCHAR(32) NOT NULL, 
	class_code VARCHAR(6), 
	hints BOOLEAN NOT NULL, 
	same_deal BOOLEAN NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	rematch VARCHAR(6), 
	made FLOAT NOT NULL, assignment VARCHAR(10), 
	PRIMARY KEY (code), 
	UNIQUE (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(class_code) REFERENCES classes (code) ON DELETE CASCADE
);
CREATE TABLE skill_answers (
	owner VARCHAR(64) NOT NULL, 
	id VARCHAR(16) NOT NULL, 
	skill VARCHAR(40) NOT NULL, 
	level INTEGER NOT NULL, 
	correct BOOLEAN NOT NULL, 
	guess FLOAT NOT NULL, 
	source VARCHAR(10) NOT NULL, 
	made FLOAT NOT NULL, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "skill_answers" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','beac5058e4962e78','moles',1,1,0.3,'practice',1.79869548608801889423e+09);
INSERT INTO "skill_answers" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','1c9e69cf1fb6259b','moles',1,1,0.3,'practice',1.79869548609592294695e+09);
INSERT INTO "skill_answers" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','ce59c2295505ccb6','moles',1,1,0.3,'practice',1.79869548609867358204e+09);
INSERT INTO "skill_answers" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','93f9615855d4cfaa','moles',1,1,0.3,'practice',1.79869548610149550434e+09);
INSERT INTO "skill_answers" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','f60c91821e344ab1','balancing',1,0,0.3,'practice',1.79869548616388487817e+09);
INSERT INTO "skill_answers" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','ef04f1cf8b97ea73','balancing',1,1,0.3,'practice',1.79869548617364859578e+09);
CREATE TABLE steps (
	match_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "steps" VALUES('a1898a28001635badb7f104b939dbb27',0,'{"seat":0,"move":{"move":"keep-hand"},"events":[{"kind":"first","seat":1,"reveals":true}]}');
INSERT INTO "steps" VALUES('a1898a28001635badb7f104b939dbb27',1,'{"seat":1,"move":{"move":"start","element":"N"},"events":[{"kind":"build","seat":1,"facts":{"molecule":0,"atoms":[0],"action":"start","element":"N"}}]}');
INSERT INTO "steps" VALUES('a1898a28001635badb7f104b939dbb27',2,'{"seat":1,"move":{"move":"end-turn"},"events":[{"kind":"end turn","seat":1},{"kind":"draw","seat":1,"facts":{"cards":["H"]},"only_for":1,"reveals":true}]}');
CREATE TABLE students (
	id VARCHAR(32) NOT NULL, 
	class_code VARCHAR(6) NOT NULL, 
	owner VARCHAR(64) NOT NULL, 
	nickname VARCHAR(40) NOT NULL, 
	joined FLOAT NOT NULL, 
	seen FLOAT NOT NULL, 
	page VARCHAR(80) NOT NULL, 
	table_code VARCHAR(6), page_seen FLOAT DEFAULT '0' NOT NULL, school_id VARCHAR(40) DEFAULT '' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_code) REFERENCES classes (code) ON DELETE CASCADE
);
CREATE TABLE teachers (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	"key" VARCHAR(40) NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE trophies (
	owner VARCHAR(64) NOT NULL, 
	shelf VARCHAR(20) NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	level INTEGER NOT NULL, 
	PRIMARY KEY (owner, shelf, name)
);
INSERT INTO "trophies" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','challenges','no-flame',2);
INSERT INTO "trophies" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','challenges','two-or-three',3);
INSERT INTO "trophies" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','album','O',1);
INSERT INTO "trophies" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','album','N',1);
CREATE TABLE works (
	owner VARCHAR(64) NOT NULL, 
	lesson VARCHAR(80) NOT NULL, 
	work TEXT NOT NULL, 
	updated FLOAT NOT NULL, 
	PRIMARY KEY (owner, lesson)
);
CREATE TABLE wrong_guesses (
	guesser VARCHAR(64) NOT NULL, 
	made FLOAT NOT NULL
);
CREATE INDEX ix_matches_owner ON matches (owner);
CREATE INDEX ix_decks_owner ON decks (owner);
CREATE INDEX ix_listings_seller ON listings (seller);
CREATE INDEX ix_rewards_collection ON rewards (collection);
CREATE INDEX ix_students_owner ON students (owner);
CREATE INDEX ix_students_class_code ON students (class_code);
CREATE INDEX ix_shared_tables_class_code ON shared_tables (class_code);
CREATE INDEX ix_seats_student ON seats (student);
CREATE INDEX ix_seats_owner ON seats (owner);
CREATE INDEX ix_shared_tables_assignment ON shared_tables (assignment);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_assignments_class_code ON assignments (class_code, lesson);
CREATE INDEX ix_attempts_student ON attempts (student);
CREATE INDEX ix_hand_ins_class_code ON hand_ins (class_code);
CREATE INDEX ix_hand_ins_student ON hand_ins (student);
COMMIT;
