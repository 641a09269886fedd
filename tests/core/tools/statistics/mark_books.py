"""Mark books as teachers keep and export them, model-written. The pupils are made up.

Each is its text, the column to read, the marks in the file's order, and the rows left out with
the first letter of their reason.
"""

BOOKS = {
    "titles and closing rows": (
        """IES Las Encinas;;;
Curso;2026;;
Matemáticas 2.º B;;;
;;;
N.º;Apellidos y nombre;Examen;Trabajo
1;Pardo, Celia;5;6
2;Roldán, Máximo;9;7
3;Rey, Aitana;NP;8
5;Montes, Gael;7;-
;Media;7;7
;Máximo;9;8
;Mínimo;5;6
;Desviación típica;1,63;0,82
;Aprobados;3;3
;% aprobados;100%;100%
""",
        "Examen",
        "5 9 7",
        "8a 10s 11s 12s 13s 14s 15s",
    ),
    "list numbers with gaps and one mark": (
        "Núm.;Alumne;Nota\n1;Pau;4\n2;Laia;8\n4;Jan;6\nMitjana;;6\nNota més alta;;8\nSuspesos;;1",
        None,
        "4 8 6",
        "5s 6s 7s",
    ),
    "weights": (
        "Alumno;Examen;Tarea\nPeso;60;40\nAna;7;8\nLuis;5;9",
        "Tarea",
        "8 9",
        "2w",
    ),
    "weights in percentages, with no label": (
        "Alumne;Prova;Deures\n;70%;30%\nPau;7;8\nLaia;5;9",
        "Prova",
        "7 5",
        "2w",
    ),
    "weights under an unknown word": (
        "Name,Test,Homework\nShare,70%,30%\nAnn,7,8\nBob,5,9",
        "Test",
        "7 5",
        "2w",
    ),
    "weights at the end": (
        "Alumno;Examen;Tarea\nAna;7;8\nLuis;5;9\nPonderación (%);60;40",
        "Examen",
        "7 5",
        "4w",
    ),
    "Costa Rican percentages": (
        "Cédula;Estudiante;Prueba I\n;Valor porcentual;35\n;Puntos totales;42\n"
        "118450321;Mora Solís Ana;30\n207780114;Vega Ruiz José;38\n;Promedio del grupo;34",
        None,
        "30 38",
        "2w 3w 6s",
    ),
    "out of": (
        "Pupil\tSpelling\nOut of\t20\nEdie\t14\nRufus\t17\nWren\tabs\nClass average\t15.5",
        None,
        "14 17",
        "2w 5a 6s",
    ),
    "Max over full names": (
        "Name,Quiz\nMax,20\nEdie Marlow,14\nMax Tennant,17\nWren Okoro,11",
        None,
        "14 17 11",
        "2w",
    ),
    "two rows of headings": (
        "Alumno;1.ª evaluación;;2.ª evaluación;\n;Examen;Trabajo;Examen;Trabajo\n"
        "Ana;7;8;6;5\nLuis;5;9;4;3",
        "2.ª evaluación Examen",
        "6 4",
        "",
    ),
    "two full rows of headings": (
        "Alumne;Trimestre 1;;Final\n;Prova;Deures;\nPau;7;8;6\nLaia;5;9;4",
        "Deures",
        "8 9",
        "",
    ),
    "iDoceo": (
        "3r ESO A - Català\n,,Unitat 1,,Unitat 2\nCognoms,Nom,Dictat,Lectura,Dictat\n"
        'Puig,Màxim,"7,5",8,9\nSoler,Laia,6,7,NP\nVila,Jan,4,5,3\n,Mitjana,"5,83","6,67",6',
        "Unitat 1 Dictat",
        "7.5 6 4",
        "7s",
    ),
    "exercises as headings": (
        "Alumno;1;2;3\nAna;7;8;6\nLuis;5;9;4",
        "3",
        "6 4",
        "1h",
    ),
    "dates as headings": (
        "Nombre;12/10;19/10\nAna;7;8\nLuis;5;9",
        "19/10",
        "8 9",
        "1h",
    ),
    "Google Classroom": (
        "Last Name,First Name,Email Address,Essay,Quiz\nDate,,,12-Oct-2026,19-Oct-2026\n"
        "Points,,,100,20\nMarlow,Edie,e@school.example,88,14\nTennant,Max,m@school.example,91,\n"
        "Okoro,Wren,w@school.example,70,11",
        "Quiz",
        "14 11",
        "2w 3w 5e",
    ),
    "Google Classroom's sheet": (
        "Year 5,,,,12 Oct 2026,19 Oct 2026\nEnglish,,,,Essay,Quiz\n"
        "Open Classroom,,,,100,20\n,,,,,\n"
        "Class average,,,80%,85,13\nMarlow,Edie,e@school.example,85%,88,14\n"
        "Tennant,Max,m@school.example,90%,97,14\nOkoro,Wren,w@school.example,65%,70,11",
        "Essay",
        "88 97 70",
        "3w 5s",
    ),
    "Canvas": (
        "Student,ID,SIS User ID,Section,Fractions (4412),Current Score\n,,,,Manual Posting,\n"
        '    Points Possible,,,,20.00,(read only)\n"Marlow, Edie",301,9001,5A,14.00,70\n'
        '"Tennant, Rufus",302,9002,5A,EX,\n"Okoro, Wren",303,9003,5A,11.50,57.5\n'
        '"Student, Test",399,,5A,20.00,100',
        "Fractions",
        "14 11.5",
        "3w 5a 7t",
    ),
    "Moodle": (
        'Nombre,Apellido(s),"Número de ID",Institución,"Dirección de correo",'
        '"Cuestionario: Tema 1 (Real)","Último descargado desde este curso"\n'
        "Máximo,Roldán,1041,,m@centro.example,9.00,1798000000\n"
        "Ana,Rey,1042,,a@centro.example,-,1798000000\n"
        "Gael,Montes,1043,,g@centro.example,6.50,1798000000",
        None,
        "9 6.5",
        "3a",
    ),
    "Moodle's quiz": (
        'Cognoms,Nom,Estat,"Temps emprat","Qualificació/10,00"\nPuig,Pau,Acabat,"5 minuts","8,00"\n'
        'Soler,Laia,Acabat,"7 minuts","6,00"\n"Mitjana global",,,,"7,00"',
        None,
        "8 6",
        "4s",
    ),
    "groups with their own means": (
        "Grupo;Alumno;Nota\n1A;Ana;6\n1A;Luis;8\n1A;Media;7\n1B;Eva;3\n1B;Iker;5\n1B;Media;4\n"
        "Total;4;22",
        None,
        "6 8 3 5",
        "4s 7s 8s",
    ),
    "groups with their own headings": (
        "Nº;Alumno;Nota\n1;Ana;6\n2;Luis;8\n;Media 1.º A;7\n\nNº;Alumno;Nota\n1;Eva;3\n2;Iker;5\n"
        ";Media 1.º B;4",
        None,
        "6 8 3 5",
        "4s 9s",
    ),
    "a pivot table": (
        "Zone,Kilos\nOak,12\nElm,18\nNorth Total,30\nAsh,9\nYew,21\nSouth Total,30\nGrand Total,60",
        None,
        "12 18 9 21",
        "4s 7s 8s",
    ),
    "a mean with no label": ("Alumno;Nota\nAna;6\nLuis;9\nEva;7\n;7,33", None, "6 9 7", "5s"),
    "a label beside the value": (
        "Alumno;Oral;Nota\nAna;1;6\nLuis;2;8\n;Media;7",
        "Nota",
        "6 8",
        "4s",
    ),
    "summaries at the top": (
        "Alumno;Nota\nMedia de la clase;7\nAna;6\nLuis;8",
        None,
        "6 8",
        "2s",
    ),
    "English closing rows": (
        "Name,Score\nAnn,60\nBob,80\nCy,70\n\nMean,70\nMedian,70\nMode,#N/A\nHigh,80\nLow,60\n"
        "Std. Dev.,10\nCount,3\nPass rate,100%",
        None,
        "60 80 70",
        "6s 7s 8s 9s 10s 11s 12s 13s",
    ),
    "Máximo among the pupils": ("Ana;7\nMáximo;7\nLuis;8\nEva;5", None, "7 7 8 5", ""),
    "Máximo first": ("Alumno;Nota\nMáximo;9\nAna;7\nLuis;8", None, "9 7 8", ""),
    "Máximo last": ("Alumno;Nota\nAna;7\nLuis;8\nMáximo;6\nMedia;7", None, "7 8 6", "5s"),
    "Máximo tied for the top": ("Ana Rey;9\nLuis Paz;8\nMáximo Roldán;9", None, "9 8 9", ""),
    "Máximo with a list number": (
        "Nº;Nombre;Nota\n1;Ana;9\n2;Luis;8\n3;Máximo;9\n;Máximo;9",
        None,
        "9 8 9",
        "5s",
    ),
    "Media among the pupils": ("Ana;6\nLuis;8\nMedia;7\nNora;3\nOmar;9", None, "6 8 7 3 9", ""),
    "Media with a surname": ("Ana Rey;6\nLuis Paz;8\nMedia Karimi;4", None, "6 8 4", ""),
    "a late pupil with no number": (
        "Nº;Nombre;Nota\n1;Ana;9\n2;Luis;8\n3;Eva;4\n;Omar;5",
        None,
        "9 8 4 5",
        "",
    ),
    "topics": ("Tema;Aciertos\nSuma;9\nResta;7\nModa;4\nÁreas;6", None, "9 7 4 6", ""),
    "a column of results": (
        "Alumno;Nota;Estado\nAna;7;Aprobado\nLuis;3;Suspenso\nEva;8;Passed",
        None,
        "7 3 8",
        "",
    ),
    "numbered pupils": ("Alumno 1;7\nAlumno 2;5\nAlumno 3;9", None, "7 5 9", ""),
    "the first pupil absent": ("Ana;NP\nLuis;8\nEva;5", None, "8 5", "1a"),
    "most pupils absent": ("Nº;Nom;Nota\n1;Pau;NP\n2;Jan;NP\n3;Laia;6", None, "6", "2a 3a"),
    "marks out of ten": ("Alumno;Nota\nAna;7/10\nLuis;8,5/10\nEva;9", None, "7 8.5 9", ""),
    "percentages": ("Name,Score\nAnn,85%\nBob,70 %\nAverage,77.5%", None, "85 70", "4s"),
    "marks with their grade": ("Ana;7 (NT)\nLuis;SB-9\nEva;5*", None, "7 9 5", ""),
    "a pupil in each column": ("Ana;Luis;Eva;Media\n7;8;3;6", None, "7 8 3", "2s"),
    "a year over an unknown word": ("Fruta;2026\nPera;34\nUva;28", None, "34 28", "1h"),
    "a year over large values": ("Mes;2026\nEnero;1900\nMarzo;2100", None, "1900 2100", "1h"),
    "a year under another heading": (
        "Lluvia;Litros\nMes;2026\nEnero;34\nMarzo;28",
        None,
        "34 28",
        "2h",
    ),
    "list numbers and no names": (
        "Nº;Nota\n;60%\n1;7\n2;8\n3;3\n4;5\n5;7\n;6\n;8",
        None,
        "7 8 3 5 7",
        "2w 8s 9s",
    ),
    "questions as headings": ("Team,Q1,Q2\nRed,8,7\nBlue,9,6", "Q2", "7 6", ""),
    "a pupil called Mark": ("Ann,9\nBob,8\nMark Low,4", None, "9 8 4", ""),
    "an amount like a year": ("Importe\n2010\n80\n30\n45", None, "2010 80 30 45", ""),
    "years of teams": ("Equipo Rojo;2015\nAzul;2016\nGris;2014", None, "2015 2016 2014", ""),
    "a year alone": ("2026\n34\n28\n41", None, "34 28 41", "1h"),
    "a value like a year": ("Ana;2026\nLuis;1500\nEva;1800", None, "2026 1500 1800", ""),
    "years of birth": ("2015\n2016\n2015\n2014", None, "2015 2016 2015 2014", ""),
    "pasted names": (
        "Examen del tema 3\nAna María 7,5\nLuis 8\nGarcía, Eva NP\nJosé de la Vega 4\n"
        "Nota media 6,5",
        None,
        "7.5 8 4",
        "1h 4a 6s",
    ),
    "pasted under a heading": ("Alumno Nota\nAna Rey 7\nLuis 8", "Nota", "7 8", ""),
    "pasted with colons": ("Ana: 7\nLuis Paz: 8,5\nTema 1: 6", None, "7 8.5 6", ""),
    "pasted with dashes": ("Ana - 7\nLuis Paz - 8,5\nEva - NP", None, "7 8.5", "3a"),
    "pasted with hyphens": ("Ana-7\nJean-Luc-8", None, "7 8", ""),
    "pasted with dots": ("Ana.......7\nLuis Paz ... 8", None, "7 8", ""),
    "pasted in brackets": ("Ana (7)\nLuis Paz (8,5)", None, "7 8.5", ""),
    "pasted with numbers": ("1. Ana Rey 7\n2. Luis 8\n3. Eva 5", None, "7 8 5", ""),
    "pasted with bare numbers": ("1 Ana Rey 7\n2 Luis 8\n3 Eva 5", None, "7 8 5", ""),
    "pasted with bullets": ("- Ana 7/10\n- Luis Paz 8 / 10\n- Eva 5 de 10", None, "7 8 5", ""),
    "pasted with two marks": ("Ana Rey 7 6\nLuis 8 5", "C", "6 5", ""),
    "pasted on one line": ("Ana 7,5, Luis Paz 8 y Eva 5", None, "7.5 8 5", ""),
    "one pupil": ("Ana Rey 7", None, "7", ""),
    "pasted days": ("Día 1 12\nDía 2 15\nDía 3 11", None, "12 15 11", ""),
    "the mark first": ("7 Ana Rey\n8,5 Luis\n5 Eva Paz Sol", None, "7 8.5 5", ""),
    "a bare column": ("Nota\n7\nNP\n8\n-\n6\nMedia: 7\nMáximo 8", None, "7 8 6", "3a 5a 7s 8s"),
    "a label above its value": ("7\n8\n6\nMedia\n7", None, "7 8 6", "4s 5s"),
    "a list and its mean": ("7 8 6\n5 9 7\nMedia: 7", None, "7 8 6 5 9 7", "3s"),
    "dashes": ("Dictado\n- 7\n– 8,5\n- NP\n- 6", None, "7 8.5 6", "4a"),
    "dashes before signs": ("Temperaturas\n- -3\n- 2\n- -1", None, "-3 2 -1", ""),
    "bullets": ("• 7\n•\t8\n* 6", None, "7 8 6", ""),
    "numbering": ("1) 14\n2) 17\n3)12", None, "14 17 12", ""),
    "numbering with no space": ("1.-14\n2.-17\n3.-12", None, "14 17 12", ""),
    "numbering with dashes": ("1 - 14\n2 - 17\n3 - 12", None, "14 17 12", ""),
    "lettering": ("a) 14\nb) 17\nc) 12", None, "14 17 12", ""),
    "numbered negatives": ("1. -3\n2. -5\n3. 2", None, "-3 -5 2", ""),
    "decimals like numbering": ("1.14\n2.17\n3.12", None, "1.14 2.17 3.12", ""),
    "negatives": ("-3\n-5\n-1,5", None, "-3 -5 -1.5", ""),
    "spaced negatives among others": ("- 3\n5\n- 1", None, "-3 5 -1", ""),
    "spaced temperatures": ("Temperaturas de enero\n- 3\n- 5", None, "-3 -5", ""),
    "named temperatures": ("Lunes -3 °C\nMartes 2 °C\nMiércoles −1,5 ºC", None, "-3 2 -1.5", ""),
    "a table of temperatures": ("Día;Mínima\nLunes;- 3\nMartes;- 5", None, "-3 -5", ""),
    "mixed numbers": ("2 1/2\n1¾\n3\n1/4", None, "2.5 1.75 3 0.25", ""),
    "mixed numbers in a line": ("2 1/2 1 3/4 3", None, "2.5 1.75 3", ""),
    "mixed numbers with commas": ("2 1/2, 1 3/4, 3", None, "2.5 1.75 3", ""),
    "named mixed numbers": ("Harina 2 1/2\nAzúcar moreno 3/4", None, "2.5 0.75", ""),
    "quarters": ("1/4\n3/4", None, "0.25 0.75", ""),
    "marks in a line": ("7/10 8/10 6/10", None, "7 8 6", ""),
    "Máximo tied, above the mean": (
        "Alumno;Nota\nAna;5\nLuis;8\nMáximo;8\nPromedio;7\nMáximo;8",
        None,
        "5 8 8",
        "5s 6s",
    ),
    "weights that add up to 100": (
        "Alumno;Ex;Tr\nCriterios;60;40\nAna;6;7\nLuis;8;9",
        "Ex",
        "6 8",
        "2w",
    ),
    "marks available": ("Pupil,Quiz\nMarks available,20\nBo,17\nAnn,14", None, "17 14", "2w"),
    "groups of one": (
        "A;12\nSubtotal;12\nC;9\nSubtotal;9\nD;4\nSubtotal;4",
        None,
        "12 9 4",
        "2s 4s 6s",
    ),
    "groups in a pasted list": ("Grupo 1\nAna 6\nLuis 8\nGrupo 2\nEva 3", None, "6 8 3", "4e"),
    "symbols": ("Ana;7\nLuis;8\nEva;3\nx̄;6\nσ;2,16\nΣ;18", None, "7 8 3", "4s 5s 6s"),
    "a count of each grade": ("Ana;7\nLuis;8\n\nNotables;2\nSuspensos;0", None, "7 8", "4s 5s"),
    "list numbers with no pupil": (
        "Nº;Alumno;Nota\n1;Ana;7\n2;Luis;8\n3;;\n4;;\n5;;\n;Media;7,5",
        None,
        "7 8",
        "4e 5e 6e 7s",
    ),
    "a report card": ("Examen;7\nTrabajo;8\nDeberes;9", None, "7 8 9", ""),
    "a Markdown table": (
        "| Alumno | Nota |\n|---|---|\n| Ana | 7 |\n| Luis | 8 |\n| **Media** | 7,5 |",
        None,
        "7 8",
        "5s",
    ),
    "names above marks": ("Ana\n7\nLuis\n8\nEva\n5", None, "7 8 5", ""),
    "pasted with remarks": ("Ana Rey 7 muy bien\nLuis 3 (suspenso)", None, "7 3", ""),
    "dashes with no space, under a title of marks": ("Notas\n-7\n-8,5", None, "7 8.5", ""),
    "dashes before several": ("- 7, 8\n- 6, 5", None, "7 8 6 5", ""),
    "numbering in a line": ("1.- 14, 2.- 17, 3.- 12", None, "14 17 12", ""),
    "numbering and tabs": ("3.-\t14\n7.-\t17", None, "14 17", ""),
    "a sentence": ("7, 4, 9, 6 y 8.", None, "7 4 9 6 8", ""),
    "a sentence with its title": ("Notas 5º A: 7,5; 4; 9 i 6", None, "7.5 4 9 6", ""),
    "a sentence under its title": ("Find the mean of:\n-3, 4 and 9", None, "-3 4 9", ""),
    "spaced dashes between": ("7 - 4,5 - 9", None, "7 4.5 9", ""),
    "bare dashes between": ("7-4-9-6", None, "7 4 9 6", ""),
    "a dash that lost its space": ("Ana - 7\nLuis - 4\nEva -9", None, "7 4 9", ""),
    "a page's foot": ("Alumno;Nota\nAna;7\nLuis;4\nEva;9\nPágina 1 de 2", None, "7 4 9", "5e"),
    "nameless ends round two pupils": (
        "Alumno;Ex1;Ex2\n;30%;70%\nAna;7;8\nLuis;4;5\n;5,5;6,5",
        "Ex1",
        "7 4",
        "2w 5s",
    ),
    "means by sex": (
        "Name,Mark\nAnn,17\nBo,12\nCy,9\nAverage,12.7\nBoys,10.5\nGirls,17",
        None,
        "17 12 9",
        "5s 6s 7s",
    ),
    "boys and girls as data": ("Boys 12\nGirls 14\nAdults 3", None, "12 14 3", ""),
    "initials under a mean": (
        "Alumno;Nota\nAna;7\nLuis;4\nEva;10\nProm.;7\nN;3\nD.T.;2,4",
        None,
        "7 4 10",
        "5s 6s 7s",
    ),
    "initials as names": ("A.R.;7\nL.G.;4\nD.T.;9", None, "7 4 9", ""),
    "dates as names": ("Lunes 3 de mayo 15\nMartes 4 de mayo por la tarde 17", None, "15 17", ""),
    "a question": ("Calcula la media de 7, 4, 9 y 6", None, "7 4 9 6", ""),
    "halves in words": ("Ana 7 y medio\nPau 6 i mig\nEva 9", None, "7.5 6.5 9", ""),
    "a set": ("x = {7, 4, 9}", None, "7 4 9", ""),
    "a title and spaces": ("Notas: 7 4 9 y 6", None, "7 4 9 6", ""),
    "a title and bare commas": ("Notas: 7,4,9,6", None, "7 4 9 6", ""),
    "a typed list and its page": ("Ana 7\nLuis 4\nEva 9\nPágina 1 de 2", None, "7 4 9", "4n"),
    "a typed list and its year": ("Ana 7\nLuis 4\nEva 9\nCurso 2026", None, "7 4 9", "4n"),
    "a pupil called Page": ("Ann 7\nBo 4\nPage 9", None, "7 4 9", ""),
    "a die's frequencies": ("Score,Frequency\n1,2\n2,0\n3,3\n4,1", None, "1 1 3 3 3 4", ""),
    "frequencies and their total": (
        "xi;fi;hi\n4;1;0,25\n5;3;0,75\nTotal;4;1",
        None,
        "4 5 5 5",
        "4s",
    ),
    "pupils with each mark": ("Nota;Nº de alumnos\n4;2\n7,5;1", None, "4 4 7.5", ""),
    "a pulse is no count": ("Nº;Frecuencia cardiaca\n1;70\n2;82\n3;64", None, "70 82 64", ""),
    "one unit": ("12 kg\n15 kg\n9", None, "12 15 9", ""),
}
