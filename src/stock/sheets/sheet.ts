/** A CSV file, a sheet of a workbook or a list of products, as rows of text. */
export interface Sheet {
  /** The file's name, and the sheet's where the workbook has several. */
  name: string;
  /** The empty rows are kept, so that the others have the numbers that a spreadsheet program shows. */
  rows: string[][];
  /** The number of `rows[0]`. */
  firstRow: number;
  /** Only a text file has one. */
  encoding?: string;
}
