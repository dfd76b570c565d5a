import time

import schedule

from coach import advise, revise_rules
from journal import add_entry, recent_entries
from vision import capture, describe


def check_desk():
    frame = capture()
    if frame is None:
        return
    scene = describe(frame, recent_entries("scene"))
    tip = advise(scene)
    add_entry("scene", scene)
    if tip != "SILENT":
        print(tip)
        add_entry("tip", tip)


def main():
    schedule.every(5).minutes.do(check_desk)
    schedule.every().day.at("23:00").do(revise_rules)
    while True:
        schedule.run_pending()
        time.sleep(1)


if __name__ == "__main__":
    main()
