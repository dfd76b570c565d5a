import os
import sys

from litellm import completion


def draft_message(diff):
    response = completion(
        model=os.environ.get("MODEL", "gpt-4o-mini"),
        messages=[
            {"role": "system", "content": "Write a commit message with a short imperative subject."},
            {"role": "user", "content": diff},
        ],
    )
    return response.choices[0].message.content


if __name__ == "__main__":
    print(draft_message(sys.stdin.read()))
