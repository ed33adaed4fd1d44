#!/usr/bin/env node
// The `tablebrook` command that npm installs.
import { launch } from './launch.js'
import { runScript } from './shell.js'

await runScript(() => launch(process.argv.slice(2), { cwd: process.cwd() }))
