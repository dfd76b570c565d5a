/** In seconds. It stands apart so that printing the help loads no HTTP client. */
export const DEFAULT_PAGE_TIMEOUT = 30;
