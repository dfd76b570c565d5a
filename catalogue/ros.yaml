id: ros
name: ROS
reference: https://docs.ros.org/en/rolling/p/rclpy/
packages:
  python: [rclpy, rospy]
rules:
  - { is: handler, match: [create_subscription, Subscriber], callback: [2, callback], trigger: message }
