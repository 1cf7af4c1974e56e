"""Class lists as schools might export or type them. Model-written, with made-up children.

Children are written "given/family". A list with an `answer` is asked about, and those options answer it.
"""

# ruff: noqa: RUF001, E501

from typing import NamedTuple

from tests.exchange.workbooks import ods, xls, xlsx


class Sample(NamedTuple):
    content: object  # text, or a function that gives a workbook
    children: str
    answer: str = ""
    room: str = "Room 4"
    encoding: str = "utf-8"

    @property
    def data(self):
        return self.content() if callable(self.content) else self.content.encode(self.encoding)


NAME_COLUMNS = {
    "german": Sample(
        "Name;Vorname;Geb.-Datum\nvon Arx;Mats;1.2.2019\nGroße Holt;Nele;3.4.2019", "Mats/von Arx; Nele/Große Holt"
    ),
    "dutch-prefix": Sample(
        "Roepnaam;Tussenv.;Achternaam\nSem;van der;Meer\nFenna;;Smit\nTies;de;Wit",
        "Sem/van der Meer; Fenna/Smit; Ties/de Wit",
    ),
    "italian": Sample("N.;COGNOME;NOME\n1;DE LUCA;GIADA\n2;FONTANA;PIER PAOLO", "GIADA/DE LUCA; PIER PAOLO/FONTANA"),
    "romanian": Sample(
        "Nr. crt.,Nume,Prenume\n1,Munteanu,Ilinca\n2,Dobre,Tudor Ioan", "Ilinca/Munteanu; Tudor Ioan/Dobre"
    ),
    "spanish-ordinals": Sample(
        "Nombre;1er Apellido;2º Apellido\nAitana;Vega;Soler\nIker;Rey;Campos",
        "Aitana/Vega Soler; Iker/Rey Campos",
        "--given 1 --family 2 --second-family 3",
    ),
    "catalan": Sample("Nom;Cognom 1;Cognom 2\nLaia;Puig;Serra\nArnau;Vila;Roca", "Laia/Puig Serra; Arnau/Vila Roca"),
    "basque": Sample(
        "Izena;Abizena\nMaialen;Etxeberria\nUnax;Agirre",
        "Maialen/Etxeberria; Unax/Agirre",
        "--given 1 --family 2 --headed",
    ),
    "swahili": Sample(
        "Jina,Ukoo\nBaraka,Mwangi\nZawadi,Otieno", "Baraka/Mwangi; Zawadi/Otieno", "--given 1 --family 2 --headed"
    ),
    "afrikaans": Sample("Van,Naam\nBotha,Anneke\ndu Toit,Ruan", "Anneke/Botha; Ruan/du Toit", "--given 2 --family 1"),
    "albanian": Sample(
        "Nr,Emri,Mbiemri\n1,Drita,Hoxha\n2,Arben,Krasniqi",
        "Drita/Hoxha; Arben/Krasniqi",
        "--given 2 --family 3 --headed",
    ),
    "georgian": Sample(
        "№,სახელი,გვარი\n1,ნინო,ბერიძე\n2,გიორგი,კაპანაძე",
        "ნინო/ბერიძე; გიორგი/კაპანაძე",
        "--given 2 --family 3 --headed",
    ),
    "hindi": Sample(
        "क्रमांक,छात्र का नाम,पिता का नाम\n1,आरव शर्मा,राजेश शर्मा\n2,दिया वर्मा,सुनील वर्मा",
        "आरव/शर्मा; दिया/वर्मा",
        "--full 2 --order given-first --headed",
    ),
    "bilingual": Sample(
        "Nom / Last name,Prénom / First name\nTremblay,Maude\nSt Pierre,Félix", "Maude/Tremblay; Félix/St Pierre"
    ),
    "two-heading-rows": Sample(
        "Pupil,,Parent,\nFirst name,Surname,First name,Surname\nWren,Oakley,Jo,Oakley\nKit,Marsh,Al,Fenn",
        "Wren/Oakley; Kit/Marsh",
        "--given 1 --family 2",
    ),
    "whole-and-surname": Sample(
        "Name,Surname\nWren van Oakley,van Oakley\nKit Marsh,Marsh", "Wren/van Oakley; Kit/Marsh"
    ),
    "unquoted-commas": Sample("Name\nOakley, Wren\nMarsh, Kit", "Wren/Oakley; Kit/Marsh"),
    "japanese-parts": Sample(
        "番号,姓,名,せい,めい\n1,西田,紬,にしだ,つむぎ\n2,岡本,樹,おかもと,いつき",
        "紬/西田; 樹/岡本",
        "--encoding cp932",
        encoding="cp932",
    ),
    "vietnamese-parts": Sample("STT,Họ và tên đệm,Tên\n1,Lê Thị,Hoa\n2,Võ Văn,Nam", "Hoa/Lê Thị; Nam/Võ Văn"),
}
NAME_ORDER = {
    "capitals": Sample(
        "DE LA HAYE Capucine\nLY Timéo\nBRIAND Jean Marc", "Capucine/DE LA HAYE; Timéo/LY; Jean Marc/BRIAND"
    ),
    "capitals-last": Sample("Capucine LE ROUX BRIAND\nJean Marc FAURE", "Capucine/LE ROUX BRIAND; Jean Marc/FAURE"),
    "hungarian": Sample(
        "Név\nBalogh Zsombor\nTakács Lili\nVarga Boglárka",
        "Zsombor/Balogh; Lili/Takács; Boglárka/Varga",
        "--order family-first",
    ),
    "polish-heading": Sample("Lp.;Nazwisko i imię\n1;Mazur Jagoda\n2;Kubiak Tymon", "Jagoda/Mazur; Tymon/Kubiak"),
    "russian": Sample(
        "№;Ф.И.О. ученика\n1;Белов Тимур\n2;Седых Алиса",
        "Тимур/Белов; Алиса/Седых",
        "--encoding cp1251 --order family-first",
        encoding="cp1251",
    ),
    "vietnamese": Sample("STT,Họ và tên\n1,Lê Minh Châu\n2,Đỗ Gia Bảo", "Minh Châu/Lê; Gia Bảo/Đỗ"),
    "peru": Sample(
        "N°,APELLIDOS Y NOMBRES\n1,QUISPE MAMANI LUZ CLARA\n2,HUAMAN RIOS THIAGO",
        "LUZ CLARA/QUISPE MAMANI; THIAGO/HUAMAN RIOS",
    ),
    "italian-all-capitals": Sample(
        "Alunno\nBARBIERI GINEVRA\nCONTI LEONARDO\nGALLO MATTIA",
        "GINEVRA/BARBIERI; LEONARDO/CONTI; MATTIA/GALLO",
        "--order family-first",
    ),
    "english-register": Sample(
        "Abbott Harriet\nDunn Oliver\nPryce Imogen\nWebb Thomas",
        "Harriet/Abbott; Oliver/Dunn; Imogen/Pryce; Thomas/Webb",
        "--order family-first --keep 1",
    ),
    "korean": Sample("번호,성명\n1,남궁 하늘\n2,배 수아", "하늘/남궁; 수아/배", "--encoding cp949", encoding="cp949"),
    "pinyin": Sample(
        "Name\nZhou Yuxuan\nLin Meiling\nGuo Haoran", "Yuxuan/Zhou; Meiling/Lin; Haoran/Guo", "--order family-first"
    ),
    "greek": Sample(
        "Α/Α;Ονοματεπώνυμο\n1;Αντωνίου Δανάη\n2;Λέκκας Ορέστης",
        "Δανάη/Αντωνίου; Ορέστης/Λέκκας",
        "--encoding cp1253 --order family-first",
        encoding="cp1253",
    ),
}
OTHER_PEOPLE = {
    "finnish-class": Sample(
        "Sukunimi;Etunimi;Ryhmä\nAho;Venla;1A\nSalo;Onni;1B\nLaine;Aada;1A", "Venla/Aho; Aada/Laine", room="1a"
    ),
    "near-miss": Sample("Forename,Surname,Reg\nWren,Oakley,2B\nKit,Marsh,2C", "Wren/Oakley", "--only 2B", "Class 2B"),
    "no-match": Sample(
        "Forename,Surname,Cohort\nWren,Oakley,Otters\nKit,Marsh,Badgers\nBo,Tan,Otters\nIo,Rees,Badgers",
        "Wren/Oakley; Bo/Tan",
        "--only Otters",
    ),
    "unknown-near-miss": Sample(
        "Name,Whānau\nAroha Ngata,Kea\nNikau Rata,Tui\nManaia Pou,Kea",
        "Aroha/Ngata; Manaia/Pou",
        "--only Kea --order given-first --full 1",
        "Kea Class",
    ),
    "year-and-letter": Sample(
        "学年,組,氏名\n1,2,西田 紬\n2,2,岡本 樹\n1,1,村上 凪",
        "紬/西田",
        "--encoding cp932 --only 1-2",
        "1年2組",
        "cp932",
    ),
    "titles-between": Sample(
        "Klasse 1a\nMats Arx\nNele Holt\n\nKlasse 1b\nJule Behr",
        "Mats/Arx; Nele/Holt",
        "--only 'Klasse 1a' --order given-first --keep 2",
        "1a",
    ),
    "by-teacher": Sample(
        "Student,Homeroom Teacher\nWren Oakley,Diaz\nKit Marsh,Kerr\nBo Tan,Diaz\nIo Rees,Kerr",
        "Wren/Oakley; Bo/Tan",
        "--only Diaz --order given-first",
    ),
    "merged-cells": Sample(
        lambda: xlsx(
            A=[["Class", "Name"], ["2B", "Wren Oakley"], [None, "Bo Tan"], ["2C", "Kit Marsh"], [None, "Io Rees"]]
        ),
        "Wren/Oakley; Bo/Tan",
        room="2B",
    ),
    "sheet-for-each": Sample(
        lambda: xlsx(Otters=[["Name"], ["Wren Oakley"]], Room_4=[["Name"], ["Kit Marsh"]]),
        "Kit/Marsh",
    ),
    "sheet-unnamed": Sample(
        lambda: xlsx(Otters=[["Name"], ["Wren Oakley"]], Badgers=[["Name"], ["Kit Marsh"]]),
        "Kit/Marsh",
        "--sheet Badgers",
    ),
    "german-role": Sample(
        "Vorname;Nachname;Gruppe\nUte;Behr;Lehrerin\nMats;Arx;Schüler\nNele;Holt;Schülerin",
        "Mats/Arx; Nele/Holt",
        "--skip 2 --keep 3-4",
        encoding="cp1252",
    ),
    "role-codes": Sample(
        "Vorname;Nachname;Rolle\nUte;Behr;LK\nMats;Arx;SuS\nNele;Holt;SuS", "Mats/Arx; Nele/Holt", "--skip 2"
    ),
    "staff-flag": Sample(
        "First,Last,Is Teacher\nPat,Kerr,TRUE\nWren,Oakley,FALSE\nKit,Marsh,FALSE", "Wren/Oakley; Kit/Marsh"
    ),
    "brazil-status": Sample(
        "Nome do aluno;Situação da matrícula\nDavi Rocha;Cursando\nYara Melo;Transferida\nCaio Lins;Cursando",
        "Davi/Rocha; Caio/Lins",
        encoding="cp1252",
    ),
    "leaving-date": Sample(
        "Forename,Surname,Date of Leaving\nWren,Oakley,\nKit,Marsh,19/07/2024\nBo,Tan,19/07/2099",
        "Wren/Oakley; Bo/Tan",
        "--skip 3 --keep 2,4",
    ),
    "on-roll": Sample("Forename,Surname,Currently on roll?\nWren,Oakley,Yes\nKit,Marsh,No", "Wren/Oakley"),
    "status-letters": Sample(
        "First,Last,Enroll Status\nWren,Oakley,A\nKit,Marsh,W\nBo,Tan,A", "Wren/Oakley; Bo/Tan", "--keep 2,4 --skip 3"
    ),
    "teacher-on-top": Sample(
        "Mrs Kerr\nWren Oakley\nKit Marsh (left)\nBo Tan\nTA: Sue Lamb",
        "Wren/Oakley; Bo/Tan",
        "--skip 1 --order given-first",
    ),
}
NOT_CHILDREN = {
    "welsh-heading": Sample(
        "Disgyblion\nCarys Puw\nIolo Rhys\nNia Llwyd", "Carys/Puw; Iolo/Rhys; Nia/Llwyd", "--skip 1 --order given-first"
    ),
    "malay-title": Sample(
        "Senarai Murid Tahun Satu\nAina Sofea\nHaziq Iman\nQistina Zara",
        "Aina/Sofea; Haziq/Iman; Qistina/Zara",
        "--order given-first --skip 1",
    ),
    "numbered-under-heading": Sample("Tamariki\n1. Aroha\n2. Nikau\n3. Manaia", "Aroha/; Nikau/; Manaia/", "--skip 1"),
    "swedish-instruction": Sample(
        "Förnamn;Efternamn\nFyll i barnets namn;Får inte vara tomt\nTuva;Ek\nMelker;Ros",
        "Tuva/Ek; Melker/Ros",
        "--skip 2",
    ),
    "types-row": Sample(
        "first_name,last_name,dob\nText,Text,Date\nWren,Oakley,2019-02-03\nKit,Marsh,2019-04-05",
        "Wren/Oakley; Kit/Marsh",
        "--skip 2",
    ),
    "second-language": Sample(
        "First name,Last name\nIngoa tuatahi,Ingoa whānau\nAroha,Ngata\nNikau,Rata",
        "Aroha/Ngata; Nikau/Rata",
        "--skip 2",
    ),
    "footer": Sample(
        "Nome;Data de nascimento\nDavi Rocha;1/2/2019\nYara Melo;3/4/2019\n\nAssinatura da direção",
        "Davi/Rocha; Yara/Melo",
        "--skip 5 --order given-first",
    ),
    "boys-and-girls": Sample(
        "Boys\nKit Marsh\nBo Tan\nGirls\nWren Oakley\nIo Rees",
        "Kit/Marsh; Bo/Tan; Wren/Oakley; Io/Rees",
    ),
}
FILES = {
    "turkish": Sample(
        "Adı;Soyadı\nDoğukan;Akbaş\nİlayda;Sağlık",
        "Doğukan/Akbaş; İlayda/Sağlık",
        "--encoding cp1254",
        encoding="cp1254",
    ),
    "czech": Sample(
        "Křesadlo Vítězslav,1\nMlčochová Anděla,2",
        "Vítězslav/Křesadlo; Anděla/Mlčochová",
        "--encoding cp1250 --order family-first --keep 1",
        encoding="cp1250",
    ),
    "polish": Sample(
        "Bartłomiej Gęsiak\nŻaklina Ostrowska",
        "Bartłomiej/Gęsiak; Żaklina/Ostrowska",
        "--encoding cp1250 --order given-first --keep 1",
        encoding="cp1250",
    ),
    "slovene": Sample(
        "Tjaša Kranjčec\nNejc Vrečko",
        "Tjaša/Kranjčec; Nejc/Vrečko",
        "--encoding cp1250 --order given-first --keep 1",
        encoding="cp1250",
    ),
    "lithuanian": Sample(
        "Vardas;Pavardė\nGustė;Šimkūnaitė\nNojus;Balčiūnas",
        "Gustė/Šimkūnaitė; Nojus/Balčiūnas",
        "--encoding cp1257",
        encoding="cp1257",
    ),
    "latvian": Sample(
        "Ģirts Lācis\nAlise Vētra",
        "Ģirts/Lācis; Alise/Vētra",
        "--encoding cp1257 --order given-first --keep 1",
        encoding="cp1257",
    ),
    "short-gbk": Sample("赵小禾\n孙乐", "赵小禾/; 孙乐/", "--encoding gb18030 --keep 1", encoding="gbk"),
    "short-big5": Sample("蔡宜蓁\n許博鈞", "蔡宜蓁/; 許博鈞/", "--encoding cp950 --keep 1", encoding="big5"),
    "hebrew": Sample(
        "שם משפחה,שם פרטי\nאלמוג,ליבי\nשגיא,יהלי", "ליבי/אלמוג; יהלי/שגיא", "--encoding cp1255", encoding="cp1255"
    ),
    "arabic": Sample(
        "م,اسم الطالب\n1,تميم العلي\n2,جود الراشد",
        "تميم/العلي; جود/الراشد",
        "--encoding cp1256 --order given-first",
        encoding="cp1256",
    ),
    "thai": Sample(
        "เลขที่,ชื่อ,สกุล\n1,ปุณณ์,ดวงดี\n2,ข้าวหอม,มีชัย", "ปุณณ์/ดวงดี; ข้าวหอม/มีชัย", "--encoding cp874", encoding="cp874"
    ),
    "old-excel": Sample(lambda: xls([["Prezime", "Ime"], ["Vuković", "Lana"]]), "Lana/Vuković"),
    "open-document": Sample(lambda: ods([["Elevliste"], ["Fornavn", "Etternavn"], ["Åsne", "Lie"]]), "Åsne/Lie"),
}
MIXED = {
    "bromcom": Sample(
        "Legal Last Name,Legal First Name,Preferred First Name,Tutor Group\nOakley,Wren,,3JK\nMarsh,Christopher,Kit,3JK\nTan,Bo,,3LM",
        "Wren/Oakley; Christopher/Marsh",
        room="3JK",
    ),
    "powerschool": Sample(
        "Student_Number\tLastFirst\tHome_Room\tGrade_Level\n7\tOakley, Wren\t104\t1\n8\tMarsh, Kit\t106\t1",
        "Wren/Oakley",
        "--only 104",
        "Room 104",
    ),
    "school-sync": Sample(
        "SIS ID,First Name,Last Name,Account Type\n1,Pat,Kerr,Faculty\n2,Wren,Oakley,Student\n3,Kit,Marsh,Student",
        "Wren/Oakley; Kit/Marsh",
        "--skip 2",
    ),
    "workspace": Sample(
        "First Name [Required],Last Name [Required],Org Unit Path [Required],Status [READ ONLY]\nPat,Kerr,/Staff,Active\nWren,Oakley,/Students/2B,Active\nKit,Marsh,/Students/2B,Suspended",
        "Wren/Oakley",
    ),
    "seneca": Sample(
        '"Alumno/a","Unidad"\n"Vega Soler, Aitana","1º A"\n"Rey Campos, Iker","1º B"',
        "Aitana/Vega Soler",
        "--only '1º A'",
        "1A",
        "cp1252",
    ),
    "chile": Sample(
        "RUN;Nombres;Ap. Paterno;Ap. Materno;Curso\n1-9;Emilia Paz;Soto;Araya;1° Básico A\n2-7;Gaspar;Rojas;Pino;1° Básico B",
        "Emilia Paz/Soto Araya",
        "--given 2 --family 3 --second-family 4 --only '1° Básico A'",
    ),
    "e-okul": Sample(
        "S.No;Öğrenci No;Adı Soyadı;Cinsiyeti\n1;12;DEFNE NAZ AKBAŞ;Kız\n2;15;ÇINAR IŞIK;Erkek",
        "DEFNE NAZ/AKBAŞ; ÇINAR/IŞIK",
        "--encoding cp1254 --order given-first",
        encoding="cp1254",
    ),
    "danish": Sample(
        "Navn;Klasse;Type\nUlla Bæk;0.A;Pædagog\nVilla Høgh;0.A;Elev\nAsger Brix;0.B;Elev",
        "Villa/Høgh",
        "--encoding cp1252 --skip 2 --order given-first",
        "0.A",
        "cp1252",
    ),
    "austrian": Sample("Familienname;Vorname(n);Klasse;Abgemeldet\nHuber;Vroni;1a;\nGruber;Xaver;1a;x", "Vroni/Huber"),
    "ukrainian": Sample(
        "Прізвище, ім’я учня;Клас\nГнатюк Соломія;1-А\nБойко Тарас;1-Б",
        "Соломія/Гнатюк",
        "--encoding cp1251 --full 1 --order family-first",
        "1-А",
        "cp1251",
    ),
    "taiwan": Sample(
        "班級,座號,學生姓名,家長姓名\n101,1,蔡宜蓁,蔡文雄\n102,1,許博鈞,許志明",
        "蔡宜蓁/",
        "--encoding cp950",
        room="101",
        encoding="big5",
    ),
    "philippines": Sample(
        'LRN,"NAME (Last Name, First Name, Middle Name)",Sex\n1,"Bautista, Jun",M\n2,"Salonga, Luz",F',
        "Jun/Bautista; Luz/Salonga",
    ),
    "indonesian": Sample(
        "DAFTAR SISWA\nNo,NISN,Nama Peserta Didik,L/P\n1,001,Putri Ayu,P\n2,002,Bagas Pratama,L",
        "Putri/Ayu; Bagas/Pratama",
        "--full 3 --order given-first --skip 2",
    ),
    "persian": Sample(
        "نام,نام خانوادگی,نام پدر\nآوا,رحیمی,رضا\nکیان,نوری,علی", "آوا/رحیمی; کیان/نوری", "--given 1 --family 2"
    ),
    "side-by-side": Sample(
        "2B,2C\nWren Oakley,Kit Marsh\nBo Tan,Io Rees",
        "Wren/Oakley; Bo/Tan",
        "--full 1 --headed --order given-first",
        "2B",
    ),
    "class-after-name": Sample(
        "Wren Oakley\t2B\nKit Marsh\t2C\nBo Tan\t2B", "Wren/Oakley; Bo/Tan", "--full 1 --order given-first", "2B"
    ),
    "first-comma-last": Sample("Lucy, Oakley\nOscar, Marsh", "Lucy/Oakley; Oscar/Marsh", "--order given-first"),
    "adult-on-a-register": Sample(
        "Mrs Kerr\nMarsh Lucy\nOakley Oscar", "Lucy/Marsh; Oscar/Oakley", "--order family-first --skip 1"
    ),
    "dated-title": Sample(
        "Autumn 2026\nWren Oakley\nKit Marsh\nBo Tan", "Wren/Oakley; Kit/Marsh; Bo/Tan", "--skip 1 --order given-first"
    ),
    "sample-row": Sample("First name*,Last name*\ne.g. Jane,e.g. Smith\nWren,Oakley", "Wren/Oakley"),
    "lost-letters": Sample("Name\nDo?ukan Akba?\nKit Marsh", "Kit/Marsh", "--skip 2 --order given-first"),
    "two-tables": Sample(
        "Pupils\nForename,Surname\nWren,Oakley\nKit,Marsh\n\nStaff\nForename,Surname\nPat,Kerr",
        "Wren/Oakley; Kit/Marsh",
        "--skip 8",
    ),
    "names-across": Sample(
        "Wren Oakley, Kit Marsh, Bo Tan\nIo Rees, Al Fenn, Jo Lamb",
        "Wren/Oakley; Io/Rees",
        "--full 1 --order given-first",
    ),
}
IN_DOUBT = {
    "zero-means-here": Sample(
        "Vorname;Nachname;Status\nMats;Arx;0\nNele;Holt;2\nJule;Behr;0", "Mats/Arx; Jule/Behr", "--skip 3"
    ),
    "one-means-gone": Sample(
        "Prénom;Nom;État\nMaude;Roy;0\nFélix;Caron;0\nLison;Gay;1", "Maude/Roy; Félix/Caron", "--skip 4"
    ),
    "status-of-leavers-only": Sample(
        "Nombre;Apellidos;Estado\nIker;Rey Sol;\nLaia;Puig Roca;Cambió de centro\nUnai;Gil Paz;",
        "Iker/Rey Sol; Unai/Gil Paz",
        "--skip 3",
    ),
    "status-of-stayers-only": Sample(
        "Voornaam;Achternaam;Actief\nSem;Smit;x\nTies;Wit;\nFenna;Bos;x", "Sem/Smit; Fenna/Bos", "--skip 3"
    ),
    "n-for-new": Sample(
        "First,Last,Status\nWren,Oakley,N\nKit,Marsh,R\nBo,Tan,R", "Wren/Oakley; Kit/Marsh; Bo/Tan", "--keep 2-4"
    ),
    "end-date": Sample(
        "First,Last,End date\nWren,Oakley,2099-07-01\nKit,Marsh,2021-10-09\nBo,Tan,2099-07-02",
        "Wren/Oakley; Bo/Tan",
        "--skip 3 --keep 2,4",
    ),
    "unknown-end-date": Sample(
        "Etunimi;Sukunimi;Päättynyt\nVenla;Aho;\nOnni;Salo;9.10.2021\nAada;Laine;", "Venla/Aho; Aada/Laine", "--skip 3"
    ),
    "unknown-usual-end-date": Sample(
        "Förnamn;Efternamn;Slutdatum\nTuva;Ek;2099-06-10\nMelker;Ros;2021-10-09\nSiri;Lind;2099-06-10",
        "Tuva/Ek; Siri/Lind",
        "--skip 3",
    ),
    "unknown-yes-or-no": Sample(
        "First,Last,Still at this school?\nWren,Oakley,Y\nKit,Marsh,N", "Wren/Oakley", "--skip 3"
    ),
    "unknown-words-for-yes": Sample(
        "First,Last,Amehama\nBaraka,Mwangi,Hapana\nZawadi,Otieno,Ndiyo\nImani,Kamau,Hapana\nJabari,Njoroge,Hapana",
        "Baraka/Mwangi; Imani/Kamau; Jabari/Njoroge",
        "--skip 3",
    ),
    "two-flags": Sample(
        "First,Last,Choir,Moved\nWren,Oakley,1,0\nKit,Marsh,0,1\nBo,Tan,0,0",
        "Wren/Oakley; Bo/Tan",
        "--skip 3 --keep 2,4",
    ),
    "left-in-the-notes": Sample(
        "First,Last,Notes\nWren,Oakley,\nKit,Marsh,left in October\nBo,Tan,", "Wren/Oakley; Bo/Tan", "--skip 3"
    ),
    "uncommon-last-name-first": Sample(
        "Quill Isaura\nTarn Osric\nVane Perpetua",
        "Isaura/Quill; Osric/Tarn; Perpetua/Vane",
        "--order family-first --keep 1",
    ),
    "a-last-name-like-a-first": Sample(
        "Pupil\nHarry Isaura\nTarn Osric\nVane Perpetua",
        "Isaura/Harry; Osric/Tarn; Perpetua/Vane",
        "--order family-first",
    ),
    "two-last-names": Sample(
        "NOMBRE\nLucía Vega Soler\nPablo Rey Campos\nAna Sofía Gil Paz",
        "Lucía/Vega Soler; Pablo/Rey Campos; Ana Sofía/Gil Paz",
        "--order two-family-last",
    ),
    "two-last-names-pasted": Sample(
        "Beatriz Melo Lins\nPedro Rocha\nLaura Reis",
        "Beatriz/Melo Lins; Pedro/Rocha; Laura/Reis",
        "--order two-family-last",
    ),
    "a-few-show-their-order": Sample(
        "Name\nWren Oakley\nKit Marsh\nBo Tan\n西田 紬\nREES Io",
        "Wren/Oakley; Kit/Marsh; Bo/Tan; 紬/西田; Io/REES",
    ),
    "one-word-heading": Sample("Watoto\nBaraka\nZawadi\nImani", "Baraka/; Zawadi/; Imani/", "--skip 1"),
    "not-names-at-all": Sample("Password\nhunter", "hunter/", "--skip 1"),
    "two-word-title": Sample("Blue Whales\nEmma Jones\nOliver Smith", "Emma/Jones; Oliver/Smith", "--skip 1"),
    "title-set-off": Sample("Ruby Robins\n\nEmma Jones\nOliver Smith", "Emma/Jones; Oliver/Smith", "--skip 1"),
    "count-at-the-end": Sample("Emma Jones\nOliver Smith\nBoys 1", "Emma/Jones; Oliver/Smith", "--skip 3"),
    "role-under-another-heading": Sample(
        "First,Last,Title\nPat,Kerr,Teacher\nWren,Oakley,Student", "Wren/Oakley", "--skip 2"
    ),
    "name-and-nickname": Sample("Name,Preferred first name\nBenjamin Birch,Benny", "Benjamin/Birch", "--full 1"),
    "unknown-prefix": Sample(
        "Roepnaam;X;Achternaam\nSem;van der;Meer\nFenna;;Smit\nTies;;Wit",
        "Sem/van der Meer; Fenna/Smit; Ties/Wit",
        "--given 1 --family 2 --second-family 3",
    ),
    "one-word-child": Sample("Baraka\nZawadi", "Baraka/; Zawadi/", "--keep 1"),
    "two-years": Sample("First,Last,Year\nWren,Oakley,1\nKit,Marsh,2\nBo,Tan,1", "Wren/Oakley; Bo/Tan", "--only 1"),
    "two-years-in-one-class": Sample(
        "Prénom;Nom;Niveau\nMaude;Roy;CP\nLison;Gay;CE1", "Maude/Roy; Lison/Gay", "--class-column 0"
    ),
    "one-accent": Sample("First name\nŐze\nKit", "Őze/; Kit/", "--encoding cp1250", encoding="cp1250"),
}
