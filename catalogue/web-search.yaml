id: web-search
name: Search and scraping APIs
reference: https://docs.tavily.com
packages:
  python:
    [tavily, duckduckgo_search, ddgs, exa_py, serpapi, googlesearch, firecrawl, wikipedia, arxiv, crawl4ai, trafilatura,
     feedparser]
  js: ['@tavily/core', exa-js, serpapi, duck-duck-scrape, '@mendable/firecrawl-js', rss-parser]
rules:
  - is: fetch
    match:
      [search, qna_search, get_search_context, search_and_contents, searchAndContents, get_contents, getContents,
       DDGS.text, DDGS.news, GoogleSearch.get_dict, getJson, scrape, scrape_url, scrapeUrl, crawl, crawl_url, crawlUrl,
       summary, page, Client.results, arun, fetch_url, parse, parseURL]
