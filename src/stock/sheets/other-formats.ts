/** The reader says how to save a spreadsheet in one of these formats again. */
export const OTHER_SPREADSHEETS = ['xls', 'xlsb', 'ods', 'numbers'];
