id: browser-automation
name: Playwright, Puppeteer and Selenium
reference: https://playwright.dev/docs/api/class-page
packages:
  python: [playwright, selenium, pyppeteer]
  js: [playwright, playwright-core, puppeteer, puppeteer-core, selenium-webdriver]
rules:
  - is: fetch
    match: [goto, Chrome.get, Firefox.get, WebDriver.get, content, inner_text, innerText, text_content, textContent]
  - { is: input, match: [screenshot, get_screenshot_as_*], from: screen }
  - is: execute
    match: [click, fill, type, press, send_keys, sendKeys, evaluate, execute_script, executeScript]
    code: 0..
