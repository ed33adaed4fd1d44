import { expect, test } from 'vitest'
import { readingOf } from '../support/lists'
import { workbook } from '../support/workbook'

const TWO = 'Ada/Okoro; Ben/Whitlock'
const THREE = `${TWO}; Zoë/Núñez`
const IN_CLASSES = 'Ada/Okoro@3A; Ben/Whitlock@3B'

// prettier-ignore
test.each([
  'First name,Last name', 'FORENAME,SURNAME', 'givenName,familyName', 'given,family', 'First,Last', 'Name,Surname',
  'student_first_name,student_last_name', 'Child’s First Name*,Child’s Last Name*', 'Pupil forename:,Pupil surname:',
  'Legal Forename,Legal Surname', 'First Name [Required],Last Name [Required]', 'user.first_name,user.last_name',
  'First name (student),Last name (student)', 'Given name(s),Family name', 'Preferred name,Surname', 'Student name,Surname',
  'Prénom,Nom', 'Prénom de l’élève,Nom de l’élève', 'Prénom(s),Nom de famille', 'Prénom 1,Nom de naissance',
  'Vorname,Name', 'Vorname,Nachname', 'Rufname,Familienname', 'Schüler_Vorname,Schüler_Nachname', 'Vorname des Kindes,Name des Kindes',
  'Vorname / First name,Nachname / Last name', 'Nombre,Apellidos', 'Nombre del alumno,Apellidos del alumno', 'Nombres,Apellido paterno',
  'Nombre(s),Apellido(s)', 'Nome,Cognome', 'Nome,Sobrenome', 'Voornaam,Achternaam', 'Imię,Nazwisko', 'Förnamn,Efternamn', 'Nom,Cognoms',
])('the header %s, either way round', async (header) => {
  const rows = [header, 'Ada,Okoro', 'Ben,Whitlock']
  for (const lines of [rows, rows.map((row) => row.split(',').reverse().join())]) {
    expect(await readingOf(lines.join('\n'))).toMatchObject({ students: TWO, skipped: '', questions: [] })
  }
})

// prettier-ignore
test.each([
  'Class', 'Class name', 'Reg', 'Reg group', 'Registration Form(s)', 'Form', 'Tutor Group', 'Homeroom', 'Home Room', 'Section',
  'Classe', 'Libellé classe', 'Division', 'Klasse', 'Klassen', 'Clase', 'Grupo', 'Unidad', 'Curso', 'Curso/Grupo',
])('the class column %s', async (header) => {
  const list = `Name;Year;Class teacher;${header}\nAda Okoro;3;Mrs Patel;3A\nBen Whitlock;3;Mr Lund;3B`
  expect((await readingOf(list)).students).toBe(IN_CLASSES)
})

// prettier-ignore
test.each([
  // Bare lists
  ['bare names', 'Ada Okoro\nBen Whitlock', TWO],
  ['given names alone', 'Ada\n\nBen\nCy\nDee', 'Ada/; Ben/; Cy/; Dee/'],
  ['names on one line', 'Ada, Ben, Cy Lund', 'Ada/; Ben/; Cy/Lund'],
  ['numbered', '1. Ada Okoro\n2) Ben Whitlock\n3 - Zoë Núñez', THREE],
  ['numbered in a column', '1\tAda Okoro\n2\tBen Whitlock\n3\t', TWO, '3 noName'],
  ['bulleted', '• Ada Okoro\n- Ben Whitlock', TWO],
  ['family, given', 'Okoro, Ada\nWhitlock, Ben', TWO],
  ['family, given in quotes', '"Okoro, Ada"\n"Whitlock, Ben"', TWO],
  ['family, given, numbered', '1. Okoro, Ada\n2. Whitlock, Ben', TWO],
  ['family,given under one header', 'Name\nOkoro,Ada\nWhitlock,Ben', TWO],
  ['mixed forms', 'Ada Okoro\nSmith, Mary Jane\nJan van der Berg\nJo Lee, Jr.', 'Ada/Okoro; Mary Jane/Smith; Jan/van der Berg; Jo/Lee Jr.'],
  ['family names in capitals', 'DE LA TOUR Marie Anne\nPETIT Noé\nLI Wei', 'Marie Anne/DE LA TOUR; Noé/PETIT; Wei/LI'],
  ['capitals last', 'Marie Anne DE LA TOUR\nNoé PETIT', 'Marie Anne/DE LA TOUR; Noé/PETIT'],
  ['initials that are not a family name', 'TJ Smith\nAda O.', 'TJ/Smith; Ada/O.'],
  ['other scripts', '李伟\nنور حداد\nАня Иванова', '李伟/; نور/حداد; Аня/Иванова'],
  ['names that look like other things', 'Ben Page\nAnna Klasse\nSum Yi\nJo Parent\nAda Example\nDee Head\nMissy Date\nTa Lin', 'Ben/Page; Anna/Klasse; Sum/Yi; Jo/Parent; Ada/Example; Dee/Head; Missy/Date; Ta/Lin'],
  ['the same in columns', 'Surname,Forename\nPage,Ben\nDate,Missy\nChild,Jo\nCount,Al\nLast,Ty\nNull,Bo\nSchool,Di', 'Ben/Page; Missy/Date; Jo/Child; Al/Count; Ty/Last; Bo/Null; Di/School'],
  ['numbered children', 'Child 1\nChild 2\nStudent 3', 'Child/1; Child/2; Student/3'],
  ['a title, a teacher and a total', 'Year 3 Otters\nMrs Patel\n\nAda Okoro\nBen Whitlock\n\nTotal: 2', TWO, '1 heading; 2 staff; 7 total'],
  ['a one-word title', 'Otters\n\nAda Okoro\nBen Whitlock\nZoë Núñez', THREE, '1 heading'],
  ['any title above numbers', 'Willow Tree Lane\n1. Ada Okoro\n2. Ben Whitlock\n3. Zoë Núñez\n3 pupils', THREE, '1 heading; 5 total'],
  ['a title with a comma', 'Class list, spring 2026\nAda Okoro\nBen Whitlock', TWO, '1 title'],
  ['boys and girls', 'Girls\nAda Okoro\nBoys\nBen Whitlock', TWO, '1 title; 3 title'],
  ['adults marked in the list', 'Teacher: Jo Patel\nAda Okoro\nSam Lund (TA)\nBen Whitlock', TWO, '1 staff; 3 staff'],
  ['a block of staff', 'Staff\nJo Patel\n\nPupils\nAda Okoro\nBen Whitlock\n\nParents\nAl Okoro', TWO, '1 title; 2 title; 8 heading; 9 parent'],
  ['a block of staff at the foot', 'Name\nAda Okoro\nBen Whitlock\n\nTeaching staff\nJo Patel', TWO, '5 heading; 6 staff'],
  ['class blocks', 'Class 3A\nAda Okoro\n\nClass 3B\nBen Whitlock', IN_CLASSES, '1 heading; 4 heading'],
  ['class blocks by code', '3A\n1. Ada Okoro\n3B\n1. Ben Whitlock', IN_CLASSES, '1 heading; 3 heading'],
  ['a class to a column', '3A,3B\nAda Okoro,Ben Whitlock\n,Zoë Núñez', `${IN_CLASSES}; Zoë/Núñez@3B`, '1 heading; 1 heading'],
  ['a long title', 'Willow Tree Lane\n\nAda Okoro\nBen Whitlock', TWO, '1 heading'],
  ['addresses and birthdays after the names', 'Ada Okoro <a@x.example>\nBen Whitlock 09/05/2018\nZoë Núñez*', THREE],
  ['names typed with few capitals', 'Maria del carmen garcia lopez', 'Maria/del carmen garcia lopez'],
  // No header
  ['a gradebook', 'Maths,,,Quiz\nOpen Classroom,,,100\nClass average,,,85\nOkoro,Ada,a@x.example,90\nWhitlock,Ben,b@x.example,80', TWO, '1 title; 2 title; 3 title'],
  ['two columns', 'Ada,Okoro\nBen,Whitlock', TWO],
  ['two columns, family first', 'Okoro\tAda\nWhitlock\tBen', TWO],
  ['capitals in a column', 'OKORO;Adaeze;CM1\nLUND;Bodil;CM2', 'Adaeze/OKORO@CM1; Bodil/LUND@CM2'],
  ['names among other columns', '101,Okoro,Ada,F,2018-02-01,3A\n102,Whitlock,Ben,M,2018-05-09,3B', IN_CLASSES],
  ['whole names and classes', 'Ada Okoro, 3A\nBen Whitlock, 3B', IN_CLASSES],
  ['family, given and classes', 'Okoro, Ada;3A\nWhitlock, Ben;3B', IN_CLASSES],
  ['a class in words', 'Ada,Okoro,Otters\nBen,Whitlock,Otters\nZoë,Núñez,Otters', 'Ada/Okoro@Otters; Ben/Whitlock@Otters; Zoë/Núñez@Otters'],
  ['roles', 'Ada,Okoro,Student\nJo,Patel,Teacher\nBen,Whitlock,Student', TWO, '2 staff'],
  ['a title above columns', 'Spring marks,\nAda,Okoro\nBen,Whitlock\nZoë,Núñez', THREE, '1 heading'],
  // Exports of school systems
  ['Google Classroom', 'Last Name,First Name,Email Address,Quiz 1\nDate,,,12-Jan-26\nPoints,,,100\nClass average,,,85\nOkoro,Ada,a@x.example,90\nWhitlock,Ben,b@x.example,80', TWO, '2 note; 3 note; 4 total'],
  ['Google Classroom in one column', '"Last Name, First Name",Quiz 1\nDate,12-Jan-26\nPoints,100\n"Okoro, Ada",90\n"Whitlock, Ben",80', TWO, '2 note; 3 note'],
  ['Google Classroom with labels to the right', 'Last Name,First Name,Email Address,Quiz\n,,Date,1/12/26\n,,Points,100\nOkoro,Ada,,9\nWhitlock,Ben,,8', TWO, '2 noName; 3 noName'],
  ['Canvas', 'Student,ID,Section\n  Points Possible,,\n"Okoro, Ada",1,3A\n"Whitlock, Ben",2,3B\n"Student, Test",3,3A', IN_CLASSES, '2 note; 5 note'],
  ['Clever', 'School_id,Student_id,Last_name,Middle_name,First_name,Grade,Contact_type,Contact_name\n1,7,Okoro,May,Ada,3,guardian,Al Okoro\n1,7,Okoro,May,Ada,3,family,Bo Okoro\n1,8,Whitlock,,Ben,3,guardian,Cy Lund', TWO, '3 repeat'],
  ['OneRoster', 'sourcedId,status,role,username,givenName,familyName\n1,active,student,ao,Ada,Okoro\n2,active,aide,jp,Jo,Patel\n3,,guardian,al,Al,Okoro\n4,tobedeleted,student,cl,Cy,Lund\n5,,student,bw,Ben,Whitlock\n6,,kiosk,k,Front,Hall', TWO, '3 staff; 4 parent; 5 left; 7 notStudent'],
  ['one row for each class', 'Student ID,Name,Class\n1,Ada Okoro,3A\n1,Ada Okoro,Choir\n2,Ada Okoro,3A', 'Ada/Okoro@3A@Choir; Ada/Okoro@3A', '3 repeat'],
  ['SIMS', 'Surname Forename,Gender,Year,Reg\nOkoro Ada,F,Year 3,3A\nWhitlock Ben,M,Year 3,3B', IN_CLASSES],
  ['legal and preferred names', 'UPN,Legal Surname,Legal Forename,Preferred Surname,Preferred Forename\nA1,Eze,Adaeze,Okoro,Ada\nA2,Whitlock,Ben,,', TWO],
  ['a preferred whole name', 'First name,Last name,Preferred name\nAdaeze,Okoro,Ada Okoro\nBenjamin,Whitlock,Ben', TWO],
  ['whole and split names together', 'Student Name,First Name,Last Name\n"Okoro, Ada May",Ada,Okoro\n"Whitlock, Ben",Ben,Whitlock', TWO],
  ['a whole name and a given name', 'Name,First name\nAda Okoro,Ada\nBen Whitlock,Ben', TWO],
  ['PowerTeacher', 'Teacher Name:,"Patel, Jo"\nClass:,Maths 3\nAssignment Name:,Quiz\nDue Date:,2026-01-12\nPoints Possible:,10\nExtra Points:,0\nScore Type:,POINTS\nStudent Num,Student Name,Score\n11,"Okoro, Ada",9\n12,"Whitlock, Ben",8', TWO, '1 title; 2 title; 3 title; 4 title; 5 title; 6 title; 7 title'],
  ['a title block with no colons', 'Teacher Name,Jo Patel\nStudents,2\nStudent ID,Student Name\n1,Ada Okoro\n2,Ben Whitlock', TWO, '1 title; 2 title'],
  ['Seesaw', 'Email,First Name,Last Name,Class Name,Grade Level,Student Name,Student ID\nj@x.example,Jo,Patel,3A,3,Ada Okoro,1\ns@x.example,Sam,Lund,3B,3,Ben Whitlock,2', IN_CLASSES],
  ['parents who share the family name', 'Student Name,First Name,Last Name,Email\nAda Okoro,Al,Okoro,a@x.example\nBen Whitlock,Cy,Whitlock,c@x.example', TWO],
  ['parents first', 'Parent First Name,Parent Last Name,Relationship,Child First Name,Child Last Name\nAl,Eze,Father,Ada,Okoro\nCy,Lund,Mother,Ben,Whitlock', TWO],
  ['a header in two rows', 'Parent,,Student,\nFirst name,Last name,First name,Last name\nAl,Eze,Ada,Okoro\nCy,Lund,Ben,Whitlock', TWO, '1 title'],
  ['Moodle', 'username,firstname,lastname,course1,role1,group1\nao,Ada,Okoro,M,student,\njp,Jo,Patel,M,editingteacher,\nbw,Ben,Whitlock,M,student,', TWO, '3 staff'],
  ['Pronote', 'Élève;Né(e) le;Sexe;Classe\nOKORO Ada May;01/02/2018;F;CE2 A\nLE GALL Noé;09/05/2018;G;CE2 A\n2 élèves;;;', 'Ada May/OKORO@CE2 A; Noé/LE GALL@CE2 A', '4 total'],
  ['Nom Prénom', 'N°;Nom Prénom\n1;Okoro Adaeze\n2;Le Gall Noé\nEffectif : 2', 'Adaeze/Okoro; Noé/Le Gall', '4 total'],
  ['French guardians', 'Nom responsable;Prénom responsable;Nom de famille élève;Prénom élève\nEze;Al;Okoro;Ada\nLund;Cy;Whitlock;Ben', TWO],
  ['SchILD', 'Nachname|Vorname|Geburtsdatum|Status|Klasse|Klassenlehrer\nOkoro|Ada|01.02.2018|2|3A|Frau Kranz\nWhitlock|Ben|09.05.2018|2|3B|Herr Lund', IN_CLASSES],
  ['a German class list', 'Klassenliste 3a\nSchuljahr 2025/26\nNr.;Name, Vorname;Geb.\n1;Okoro, Ada;1.2.18\n2;von Arx, Jan Ole;9.5.18\nAnzahl: 2', 'Ada/Okoro; Jan Ole/von Arx', '1 title; 2 title; 6 total'],
  ['German roles', 'Vorname;Name;Rolle\nAda;Okoro;Schülerin\nJo;Kranz;Lehrkraft\nAl;Eze;Erziehungsberechtigter\nBen;Whitlock;Schüler/in', TWO, '3 staff; 4 parent'],
  ['Séneca', 'Alumno/a,Estado Matrícula,Nº Id. Escolar,Curso,Unidad,Nombre Primer tutor\n"García López, María José",,1,3º de Educ. Prima.,3º A,Al\n"Ruiz Gil, Hugo",Trasladada,2,3º de Educ. Prima.,3º A,Cy', 'María José/García López@3º A', '3 left'],
  ['two family names', 'Apellido 1;Apellido 2;Nombre\nGarcía;López;María José\nRuiz;;Hugo', 'María José/García López; Hugo/Ruiz'],
  ['first and second family names', 'Nombre;Primer apellido;Segundo apellido;Curso;Grupo\nAna;de la Cruz;Gil;3º;A\nHugo;Ruiz;Paz;4º;A', 'Ana/de la Cruz Gil@3º A; Hugo/Ruiz Paz@4º A'],
  ['Apellidos y nombre', 'Nº;Apellidos y nombre\n1;García López, Ana\n2;Ruiz Paz, Hugo\nTotal alumnos: 2', 'Ana/García López; Hugo/Ruiz Paz', '4 total'],
  ['Nombre y apellidos', 'Nombre y apellidos\nJuan Carlos de la Cruz Gil\nHugo Ruiz Paz', 'Juan Carlos/de la Cruz Gil; Hugo/Ruiz Paz'],
  ['Apellidos y nombre with no comma', 'Apellidos y nombre\nGarcía López María José', 'María José/García López'],
  ['Teams', 'Full Name,Role\nAda Okoro,Member\nJo Patel,Owner\nBen Whitlock,Member', TWO, '3 staff'],
  ['staff by a flag or a class', 'Name,Class,Is teacher\nAda Okoro,3A,no\nJo Patel,3A,yes\nSam Lund,Staff,', 'Ada/Okoro@3A', '3 staff; 4 staff'],
  ['a Dutch particle', 'Roepnaam;Tussenvoegsel;Achternaam;Groep\nJan;van der;Berg;5', 'Jan/van der Berg@5'],
  // Sheets made by hand
  ['instructions', 'First name,Last name\nEnter the name that the child uses,As on the register\ne.g. Jo,e.g. Bloggs\nRequired,Required\nAda,Okoro\nBen,Whitlock', TWO, '2 note; 3 note; 4 note'],
  ['totals and a footer', 'Surname,Forename,Mark\nOkoro,Ada,9\nWhitlock,Ben,8\nTotal,2,17\n,Average,8.5\nTotal,pupils,2\nPrinted on 3 March 2026\nPage 1 of 1', TWO, '4 total; 5 total; 6 total; 7 note; 8 note'],
  ['a child with one name', 'Given name,Family name,Class\nAda,Okoro,3A\nSuharti,,3A\n,Lund,3A', 'Ada/Okoro@3A; Suharti/@3A', '4 noGivenName'],
  ['two children of one name', 'First,Last\nSam,Reed\nSam,Reed', 'Sam/Reed; Sam/Reed'],
  ['a teacher among the children', 'Forename,Surname\nMrs,Patel\nAda,Okoro\nMr Sam,Lund\nBen,Whitlock', TWO, '2 staff; 4 staff'],
  ['the header on every page', 'Class: 3A\nFirst,Last\nAda,Okoro\n\nClass: 3A\nFirst,Last\nBen,Whitlock', TWO, '1 title; 5 heading'],
  ['blocks with headers', 'Class:,3A\nFirst,Last\nAda,Okoro\nTotal,1\n\nClass:,3B\nSurname,Forename\nWhitlock,Ben', IN_CLASSES, '1 title; 4 total; 6 heading'],
  ['blocks under plain words', 'Otters\nFirst,Last\nAda,Okoro\n\nHerons\nFirst,Last\nBen,Whitlock', 'Ada/Okoro@Otters; Ben/Whitlock@Herons', '1 title; 5 heading'],
  ['blocks under one header', 'First,Last\n3A,\nAda,Okoro\n3B,\nBen,Whitlock', IN_CLASSES, '2 heading; 4 heading'],
  ['a table of staff beneath', 'First,Last\nAda,Okoro\nBen,Whitlock\n\nStaff\nFirst,Last\nJo,Patel', TWO, '5 heading; 7 staff'],
  ['a table of staff above', 'Teachers\nFirst,Last\nJo,Patel\n\nStudents\nFirst,Last\nAda,Okoro\nBen,Whitlock', TWO, '1 title; 3 staff; 5 heading'],
  ['lists side by side', '3A,,,3B,\nNo,Name,,No,Name\n1,Ada Okoro,,1,Ben Whitlock', IN_CLASSES, '1 title; 1 title'],
  ['a comma in a class’s name', 'Name,Class\nAda Okoro,"Otters, upstairs"\nBen Whitlock,Herons', 'Ada/Okoro@Otters, upstairs; Ben/Whitlock@Herons'],
  ['columns lined up with spaces', 'Surname    Forename   Class\nOkoro      Ada        3A\nWhitlock   Ben        3B', IN_CLASSES],
  ['a quotation mark left open', 'First,Last,Note\nAda,Okoro,"shy\nBen,Whitlock,', TWO],
])('%s', async (_name, text, students, skipped = '') => {
  expect(await readingOf(text)).toMatchObject({ students, skipped, questions: [] })
})

// prettier-ignore
test.each([
  ['Taylor,Morgan\nJordan,Casey', 'nameOrder', { nameOrder: 'family-first' }, 'Morgan/Taylor; Casey/Jordan'],
  ['Okoro Ada\nWhitlock Ben', 'nameOrder', { nameOrder: 'family-first' }, TWO],
  ['Ada,May,Okoro\nBen,Lee,Whitlock', 'columns', { columns: { given: 0, family: 2, class: null } }, TWO],
  ['Al Eze,Ada Okoro\nJohn Lund,Ben Whitlock\nMary Paz,Zoë Núñez', 'columns', { columns: { given: 1, family: null, class: null } }, THREE],
  ['Name,Age,Name\nAl Eze,8,Ada Okoro', 'columns', { columns: { given: 2, family: null, class: null } }, 'Ada/Okoro'],
  ['Eesnimi,Perenimi,Vanus\nAda,Okoro,8\nBen,Whitlock,7', 'columns', { columns: { given: 0, family: 1, class: null } }, TWO],
] as const)('%j raises a question, which a choice settles', async (text, question, choices, students) => {
  expect((await readingOf(text)).questions).toContain(question)
  expect(await readingOf(text, choices)).toMatchObject({ students, questions: [] })
})

test.each([
  ['First,Last\nOkoro,Ada', 'family-first'],
  ['Name\nOkoro Ada', 'family-first'],
  ['Ada, Okoro', 'given-first'],
] as const)('the names of %j can be swapped', async (text, nameOrder) => {
  expect(await readingOf(text, { nameOrder })).toMatchObject({ students: 'Ada/Okoro', shape: { nameOrder } })
})

test('the teacher can overrule any row that has a name', async () => {
  const overruled = [1, 2].map((row) => ({ sheet: '', panel: 0, row }))
  expect(await readingOf('Miss Daisy\nAda Okoro', { overruled })).toMatchObject({
    students: 'Miss/Daisy',
    skipped: '2 unticked',
  })
})

const [HEADER, ADA, BEN] = ['First name,Last name', 'Ada,Okoro', 'Ben,Whitlock'].map((row) => row.split(','))

// prettier-ignore
test.each([
  ['notes and staff beside the list', { 'Read me': [['Welcome'], ['Fill this in']], Staff: [HEADER, ['Jo', 'Patel']], Pupils: [HEADER, ADA, BEN] }, TWO],
  ['a class to a sheet', { '3A': [HEADER, ADA], '3B': [['Name'], ['Ben Whitlock']], Rooms: [['Name'], ['Hall'], ['Gym']] }, IN_CLASSES],
  ['the same children on a sheet of marks', { Register: [HEADER, ADA, BEN], Maths: [[...HEADER, 'Mark'], [...ADA, 9], [...BEN, 8]] }, TWO],
  ['sheets with no names of their own', { Sheet1: [['Class: 3A'], HEADER, ADA], Sheet2: [['Class: 3B'], HEADER, BEN] }, IN_CLASSES],
  ['a table away from the corner', { Data: [[null], [null, null, 'Born', ...HEADER, 'Class'], [null, null, new Date(0), ...ADA, 3]] }, 'Ada/Okoro@3'],
])('a workbook with %s', async (_name, sheets, students) => {
  expect(await readingOf(await workbook(sheets))).toMatchObject({ students, questions: [] })
})

test('any sheet can be chosen', async () => {
  const file = await workbook({ '3A': [HEADER, ADA], '3B': [HEADER, BEN] })
  expect(await readingOf(file, { sheet: '3B' })).toMatchObject({ students: 'Ben/Whitlock', sheetsRead: ['3B'] })
})
