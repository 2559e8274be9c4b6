app: db log \
  ui
	cc -o app
db: log # store
log:
