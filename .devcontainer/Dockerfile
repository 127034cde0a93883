FROM node:26-trixie

# bubblewrap confines agents and rehearsals; the tests also use PostgreSQL and Chromium.
RUN apt-get update \
  && apt-get install -y --no-install-recommends bubblewrap chromium postgresql \
  && rm -rf /var/lib/apt/lists/*

USER node
# A volume takes its owner from the directory that it covers.
RUN mkdir -p /home/node/.cache
