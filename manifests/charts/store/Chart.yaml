apiVersion: v2
name: store
description: A Deployment whose selector is a value, and a volume claim
version: 1.0.0
