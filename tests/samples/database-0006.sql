BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE class_works (
	id VARCHAR(32) NOT NULL, 
	class_code VARCHAR(6) NOT NULL, 
	student VARCHAR(32), 
	file VARCHAR(200) NOT NULL, 
	lesson VARCHAR(80) NOT NULL, 
	work_id VARCHAR(80) NOT NULL, 
	work TEXT NOT NULL, 
	updated FLOAT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_code) REFERENCES classes (code) ON DELETE CASCADE, 
	FOREIGN KEY(student) REFERENCES students (id) ON DELETE CASCADE
);
CREATE TABLE classes (
	code VARCHAR(6) NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	assignment TEXT NOT NULL, 
	admits BOOLEAN NOT NULL, 
	paused_until FLOAT NOT NULL, 
	made FLOAT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "classes" VALUES('3RR77H','9B','{"game":"chemistry-set","since":1798237362.1082745,"variant":"standard","players":2,"options":{"cards":"diagram"},"pack":"e65689a97194edf6efe22f0df97bac6a"}',1,1.7982373621065437793e+09,1.79823736156212472909e+09);
CREATE TABLE collections (
	id VARCHAR(32) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	owner VARCHAR(64), 
	nickname VARCHAR(40) NOT NULL, 
	gold BIGINT NOT NULL CHECK (gold >= 0), 
	changed FLOAT NOT NULL, 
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
INSERT INTO "matches" VALUES('2a0e23cb9b5ce7bd770ca7aec27c0395','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','chemistry-set','{"format":"chemplay-game","version":1,"setup":{"game":"chemistry-set","rules_version":1,"variant":"solitaire","players":1,"seed":4,"cards":{"points_to_win":10,"atoms":{"H":24,"C":8,"O":5,"N":4,"=":4},"experiments":[{"name":"methane","set":"carbon","smiles":"C","formula":"CH4","points":1,"fact":"The main part of natural gas, burned in boilers and gas hobs."},{"name":"ethane","set":"carbon","smiles":"CC","formula":"C2H6","points":3,"fact":"Separated from natural gas, then cracked to make ethene."},{"name":"ethene","set":"carbon","smiles":"C=C","formula":"C2H4","points":3,"fact":"Makes bananas ripen, and is joined up into polythene bags."},{"name":"propadiene","set":"carbon","smiles":"C=C=C","formula":"CH2=C=CH2","points":4,"fact":"Has been used in fuel gas mixtures for welding and cutting torches."},{"name":"propane","set":"carbon","smiles":"CCC","formula":"C3H8","points":5,"fact":"The bottled gas that heats barbecues and hot-air balloons."},{"name":"propene","set":"carbon","smiles":"CC=C","formula":"C3H6","points":5,"fact":"Made into polypropene for bottle caps, ropes and lunch boxes."},{"name":"buta-1,3-diene","set":"carbon","smiles":"C=CC=C","formula":"C4H6","points":7,"fact":"Made into the synthetic rubber in car tyres."},{"name":"water","set":"oxygen","smiles":"O","formula":"H2O","points":1,"fact":"Covers about 71% of Earth''s surface, and makes up over half of you."},{"name":"oxygen","set":"oxygen","smiles":"O=O","formula":"O2","points":1,"fact":"About 21% of the air. Your cells use it in respiration."},{"name":"carbon dioxide","set":"oxygen","smiles":"O=C=O","formula":"CO2","points":2,"fact":"The fizz in fizzy drinks, and a gas that you breathe out."},{"name":"methanal","set":"oxygen","smiles":"C=O","formula":"HCHO","points":2,"fact":"Also called formaldehyde. It is toxic, and is used to preserve specimens."},{"name":"hydrogen peroxide","set":"oxygen","smiles":"OO","formula":"H2O2","points":3,"fact":"Bleaches hair and paper, and breaks down into water and oxygen."},{"name":"methanol","set":"oxygen","smiles":"CO","formula":"CH3OH","points":3,"fact":"A fuel for some racing cars. Even a little is poisonous to drink."},{"name":"methanoic acid","set":"oxygen","smiles":"OC=O","formula":"HCOOH","points":4,"fact":"Wood ants spray it at attackers. It is also called formic acid."},{"name":"ethanal","set":"oxygen","smiles":"CC=O","formula":"CH3CHO","points":4,"fact":"Your liver makes it as the first step in breaking down ethanol."},{"name":"dimethyl ether","set":"oxygen","smiles":"COC","formula":"CH3OCH3","points":4,"fact":"The gas that pushes hairspray out of many aerosol cans."},{"name":"ethanol","set":"oxygen","smiles":"CCO","formula":"C2H5OH","points":5,"fact":"Made by yeast, and used in hand gel and mixed into petrol."},{"name":"ethanoic acid","set":"oxygen","smiles":"CC(=O)O","formula":"CH3COOH","points":5,"fact":"Gives vinegar its sour taste and sharp smell."},{"name":"ammonia","set":"nitrogen","smiles":"N","formula":"NH3","points":1,"fact":"Made from nitrogen and hydrogen, mostly to be turned into fertiliser."},{"name":"nitroxyl","set":"nitrogen","smiles":"N=O","formula":"HNO","points":2,"fact":"Short-lived on Earth, but found in gas clouds between the stars."},{"name":"hydrazine","set":"nitrogen","smiles":"NN","formula":"N2H4","points":3,"fact":"A toxic fuel for the small thrusters that steer satellites."},{"name":"methylamine","set":"nitrogen","smiles":"CN","formula":"CH3NH2","points":3,"fact":"Smells of fish, and is a starting point for some medicines."},{"name":"hydroxylamine","set":"nitrogen","smiles":"NO","formula":"NH2OH","points":3,"fact":"Used to make the building block of nylon 6."},{"name":"nitrous acid","set":"nitrogen","smiles":"ON=O","formula":"HNO2","points":3,"fact":"Builds up in city air overnight, and is split by the morning sun."},{"name":"isocyanic acid","set":"nitrogen","smiles":"N=C=O","formula":"HNCO","points":3,"fact":"Found in the smoke of wildfires and cigarettes."},{"name":"methanimine","set":"nitrogen","smiles":"C=N","formula":"CH2NH","points":3,"fact":"Traces of it are high in the atmosphere of Titan, Saturn''s largest moon."},{"name":"methanamide","set":"nitrogen","smiles":"NC=O","formula":"HCONH2","points":4,"fact":"Used in laboratories to help separate the two strands of DNA."},{"name":"urea","set":"nitrogen","smiles":"NC(N)=O","formula":"CO(NH2)2","points":5,"fact":"Carries waste nitrogen out of your body, and is a common fertiliser."},{"name":"dimethylamine","set":"nitrogen","smiles":"CNC","formula":"(CH3)2NH","points":5,"fact":"Builds up in cod and hake while they are stored frozen."},{"name":"glycine","set":"nitrogen","smiles":"NCC(=O)O","formula":"NH2CH2COOH","points":7,"fact":"The simplest amino acid: about a third of the units in collagen."}]},"position":null,"table":{"seats":["human"],"options":{"cards":"diagram"},"asked_seed":4}},"opening":[{"kind":"draw","seat":0,"text":"drew one carbon, one oxygen and three hydrogens","only_for":0,"reveals":true}]}','{"variant":"solitaire","points_to_win":10,"experiments":[{"name":"methane","set":"carbon","smiles":"C","formula":"CH4","points":1,"fact":"The main part of natural gas, burned in boilers and gas hobs."},{"name":"ethene","set":"carbon","smiles":"C=C","formula":"C2H4","points":3,"fact":"Makes bananas ripen, and is joined up into polythene bags."},{"name":"buta-1,3-diene","set":"carbon","smiles":"C=CC=C","formula":"C4H6","points":7,"fact":"Made into the synthetic rubber in car tyres."},{"name":"water","set":"oxygen","smiles":"O","formula":"H2O","points":1,"fact":"Covers about 71% of Earth''s surface, and makes up over half of you."},{"name":"methanal","set":"oxygen","smiles":"C=O","formula":"HCHO","points":2,"fact":"Also called formaldehyde. It is toxic, and is used to preserve specimens."},{"name":"dimethyl ether","set":"oxygen","smiles":"COC","formula":"CH3OCH3","points":4,"fact":"The gas that pushes hairspray out of many aerosol cans."},{"name":"hydroxylamine","set":"nitrogen","smiles":"NO","formula":"NH2OH","points":3,"fact":"Used to make the building block of nylon 6."},{"name":"nitrous acid","set":"nitrogen","smiles":"ON=O","formula":"HNO2","points":3,"fact":"Builds up in city air overnight, and is split by the morning sun."},{"name":"methanamide","set":"nitrogen","smiles":"NC=O","formula":"HCONH2","points":4,"fact":"Used in laboratories to help separate the two strands of DNA."},{"name":"urea","set":"nitrogen","smiles":"NC(N)=O","formula":"CO(NH2)2","points":5,"fact":"Carries waste nitrogen out of your body, and is a common fertiliser."}],"players":[{"hand":["H","O","H","H"],"molecules":[{"atoms":["C"],"bonds":[]},null],"made":[]}],"pile":["H","C","N","H","=","=","H","=","H","H","H","H","H","C","=","H","N","O","C","H","O","N","O","H","O","H","H","C","H","C","H","H","C","H","H","H","H","H","C","N"],"discards":[],"research":[],"turn":{"phase":"actions","seat":0,"number":1,"first_seat":0,"actions_left":1,"acted":true,"built_on":[0]},"chance":{"state":16240757002436372951}}',1,0,1.79823736143924856186e+09);
CREATE TABLE mistakes (
	student VARCHAR(32) NOT NULL, 
	mistake VARCHAR(300) NOT NULL, 
	made FLOAT NOT NULL, 
	PRIMARY KEY (student, mistake), 
	FOREIGN KEY(student) REFERENCES students (id) ON DELETE CASCADE
);
CREATE TABLE packs (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	holds TEXT NOT NULL, 
	pack TEXT NOT NULL, 
	updated FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "packs" VALUES('e65689a97194edf6efe22f0df97bac6a','Week 3','{"chemistry-set":"four molecules","molecuwars":"one edited card","exodus":"ten questions","valence":"one edited card"}','{"format":"chemplay-pack","version":1,"name":"Week 3","subjects":[{"name":"Mixed topics","questions":[{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of sodium?","choices":["Ar","Na","Ne"],"answers":["Na"],"tolerance":0.0},{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of potassium?","choices":["Ar","K","Ne"],"answers":["K"],"tolerance":0.0},{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of iron?","choices":["Ar","Fe","Ne"],"answers":["Fe"],"tolerance":0.0},{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of copper?","choices":["Ar","Cu","Ne"],"answers":["Cu"],"tolerance":0.0},{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of silver?","choices":["Ag","Ar","Ne"],"answers":["Ag"],"tolerance":0.0},{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of gold?","choices":["Ar","Au","Ne"],"answers":["Au"],"tolerance":0.0},{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of lead?","choices":["Ar","Ne","Pb"],"answers":["Pb"],"tolerance":0.0},{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of tin?","choices":["Ar","Ne","Sn"],"answers":["Sn"],"tolerance":0.0},{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of mercury?","choices":["Ar","Hg","Ne"],"answers":["Hg"],"tolerance":0.0},{"kind":"single","level":1,"prompt":"<img src=x onerror=alert(1)> Symbol of tungsten?","choices":["Ar","Ne","W"],"answers":["W"],"tolerance":0.0}]}],"molecules":[{"name":"butane","set":"carbon","smiles":"CCCC","formula":"C4H10","points":7,"fact":"One mole of it has a mass of 58.1 g."},{"name":"acetone","set":"oxygen","smiles":"CC(C)=O","formula":"C3H6O","points":5,"fact":"One mole of it has a mass of 58.1 g."},{"name":"propan-2-ol","set":"oxygen","smiles":"CC(C)O","formula":"C3H8O","points":7,"fact":"One mole of it has a mass of 60.1 g."},{"name":"ethylamine","set":"nitrogen","smiles":"CCN","formula":"C2H7N","points":5,"fact":"One mole of it has a mass of 45.1 g."}],"molecuwars":{"hot plate":{"type":"Tool","name":"hot plate","kind":"Energy","action":"heat","aim":"any","fact":"At 300 °C, lithium, sulfur and selenium have melted.","amount":300}},"valence":{"hydrogen peroxide":{"name":"hydrogen peroxide","kind":"Molecule","fact":"Light speeds its breakdown to water and oxygen, so it is kept in dark bottles.","atoms":["H","H","O","O"],"attack":7,"health":6,"keywords":["Burn"],"abilities":[{"when":"decompose","condition":{"factor":"Light","test":"=","value":"On"},"then":[{"do":"damage","target":"random enemy","amount":5}]}],"substance":{"form":"molecule","state":"liquid","formula":"H2O2","smiles":"OO"}}}}',1.79823736209789705273e+09);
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
INSERT INTO "settings" VALUES('teacher key','9T94-LCC3-M33X-CMXK');
CREATE TABLE shared_tables (
	code VARCHAR(6) NOT NULL, 
	match_id VARCHAR(32) NOT NULL, 
	class_code VARCHAR(6), 
	hints BOOLEAN NOT NULL, 
	same_deal BOOLEAN NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	rematch VARCHAR(6), 
	made FLOAT NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(class_code) REFERENCES classes (code) ON DELETE CASCADE
);
CREATE TABLE steps (
	match_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "steps" VALUES('2a0e23cb9b5ce7bd770ca7aec27c0395',0,'{"seat":0,"move":{"move":"start","element":"C"},"events":[{"kind":"build","seat":0,"text":"started molecule A with carbon","facts":{"molecule":0,"atoms":[0]}}]}');
CREATE TABLE students (
	id VARCHAR(32) NOT NULL, 
	class_code VARCHAR(6) NOT NULL, 
	owner VARCHAR(64) NOT NULL, 
	nickname VARCHAR(40) NOT NULL, 
	joined FLOAT NOT NULL, 
	seen FLOAT NOT NULL, 
	page VARCHAR(80) NOT NULL, 
	table_code VARCHAR(6), 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_code) REFERENCES classes (code) ON DELETE CASCADE
);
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
CREATE INDEX ix_students_class_code ON students (class_code);
CREATE INDEX ix_students_owner ON students (owner);
CREATE INDEX ix_class_works_class_code ON class_works (class_code);
CREATE INDEX ix_class_works_student ON class_works (student);
CREATE INDEX ix_class_works_work_id ON class_works (work_id);
CREATE INDEX ix_shared_tables_class_code ON shared_tables (class_code);
CREATE INDEX ix_seats_owner ON seats (owner);
CREATE INDEX ix_seats_student ON seats (student);
COMMIT;
