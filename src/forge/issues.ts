interface Issue {
  number: number;
  body: string;
}

/** The issues that terragucci opens itself. */
export interface Issues {
  /** The open issues that this token's own account wrote and whose body has that line, oldest first. */
  ownIssues(line: string): Promise<Issue[]>;
  openIssue(title: string, body: string): Promise<number>;
  /** Also where it was transferred to another repository, whose comments start no run here. */
  isDeleted(issue: number): Promise<boolean>;
  closeIssue(number: number): Promise<void>;
  editIssue(number: number, body: string): Promise<void>;
}
