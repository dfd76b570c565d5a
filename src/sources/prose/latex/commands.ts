function each<T>(table: [T, string][]): Map<string, T> {
  return new Map(table.flatMap(([value, names]) => names.split(' ').map((name): [string, T] => [name, value])));
}

/** How many of a command's first arguments are not prose. Any other command gives way to its arguments. */
export const SILENT_ARGUMENTS = each([
  [
    1,
    'label ref eqref cref Cref autoref pageref url href includegraphics vspace hspace footnote footnotetext thanks ' +
      'author affiliation affil institute address email date keywords documentclass usepackage RequirePackage ' +
      'bibliographystyle addbibresource pagestyle thispagestyle color textcolor colorbox rowcolor cellcolor ' +
      'scalebox rotatebox raisebox parbox cline cmidrule todo marginpar sout st deleted index nocite hypersetup ' +
      'captionsetup lstset tikzset graphicspath usetikzlibrary phantom ensuremath lstinputlisting icmlauthor',
  ],
  [2, 'multicolumn multirow resizebox setlength addtolength setcounter fontsize rule newtheorem markboth'],
  [3, 'definecolor newenvironment renewenvironment addcontentsline'],
]);

/** What a command prints. A citation keeps its shape, which tells that a sentence speaks of other work. */
export const SYMBOLS = each([
  ['...', 'ldots dots'],
  ['LaTeX', 'LaTeX'],
  ['—', 'textemdash'],
  ['–', 'textendash'],
  ["'", 'textquotesingle'],
  ['✓', 'checkmark'],
  [' ', 'quad qquad newline linebreak space and hfill , ; :'],
]);

export const HEADINGS = each([
  [1, 'title icmltitle'],
  [2, 'part chapter'],
  [3, 'section'],
  [4, 'subsection'],
  [5, 'subsubsection'],
  [6, 'paragraph subparagraph'],
]);

/** How many arguments follow `\begin{name}`. */
export const ENVIRONMENT_ARGUMENTS = each([
  [1, 'tabular longtable minipage multicols subfigure subtable adjustbox tblr'],
  [2, 'tabular* tabularx tabulary wrapfigure wraptable'],
]);

export const VERBATIM = /^(?:comment|[vV]erbatim|lstlisting|minted|alltt|filecontents)\*?$/;
export const NOT_PROSE =
  /^(?:equation|align|alignat|gather|multline|eqnarray|displaymath|math|algorithmic|tikzpicture|CCSXML|acks?)\*?$/;
export const LIST = /^(?:itemize|enumerate|description|compactitem|compactenum)\*?$/;
export const TABLE = /^(?:tabular[*xy]?|longtable|tblr)$/;
export const DEFINITION = /^(?:(?:re)?newcommand|providecommand|DeclareRobustCommand|[gex]?def)$/;
export const BIBLIOGRAPHY = /^(?:bibliography|printbibliography)$/;
