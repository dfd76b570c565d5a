id: python-heaps
name: Python heapq and bisect
reference: https://docs.python.org/3/library/heapq.html
packages:
  python: [heapq, bisect]
rules:
  - { is: mutate, match: [heappush, insort, insort_left, insort_right], into: 0, value: 1 }
  - { is: pass, match: heappop, value: 0 }
  - { is: pass, match: [nlargest, nsmallest], value: 1 }
